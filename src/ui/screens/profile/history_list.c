/* history_list.c - every finished run, to read, watch, review or play again. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/history_list.h"

#include "play/history.h"
#include "text/run_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/screens/popup.h"
#include "ui/screens/reader.h"
#include "ui/screens/review/review.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/group_photo.h"
#include "ui/widgets/page.h"
#include "ui/widgets/save_labels.h"

enum { FOOTER_ROWS = 4, PHOTO_MOST_ROWS = 16, TEXT_BYTES = 1024 };

enum column { DATE, RESULT, DIFFICULTY, RANK, BADGES, SCORE, COLUMN_COUNT };
static const struct {
    int x;
    const char *heading;
} columns[COLUMN_COUNT] = {
    /* TRANSLATORS: This and the next five stand above the history; at most 10 columns. */
    {1, N_("Date")},  {19, N_("Result")}, {32, N_("Difficulty")},
    {46, N_("Rank")}, {56, N_("Badges")}, {68, N_("Score")},
};

enum task { TASK_SUMMARY, TASK_WATCH, TASK_REVIEW, TASK_PLAY_AGAIN };

/* Below the list, if that is left as much again. */
static struct area room_for_photo(const struct ui *ui) {
    struct area body = page_body(ui, FOOTER_ROWS);
    struct area photo = area_from(body, 0, int_max(body.rows - PHOTO_MOST_ROWS, body.rows / 2));
    return group_photo_fits(&ui->canvas, photo) ? photo : (struct area){0};
}

static struct list layout(const struct ui *ui) {
    const struct saves *saves = ui_state(ui);
    struct area area = area_from(page_body(ui, FOOTER_ROWS), 0, 1);
    area.rows -= room_for_photo(ui).rows;
    return (struct list){area, saves->count, true};
}

static const struct save *highlighted(struct ui *ui) {
    return &((struct saves *)ui_state(ui))->list[ui_scroll(ui)->selected];
}

static struct area cell(struct area row, enum column column) {
    return area_from(row, columns[column].x, 0);
}

static void draw_run(struct canvas *canvas, struct area row, enum style style,
                     const struct save *save) {
    const struct run_summary *run = &save->run;
    bool won = run->result == RESULT_WON;
    canvas_fill(canvas, row, style, ' ');
    canvas_line(canvas, cell(row, DATE), style, save_labels_time(save->played_at_ms).text);
    canvas_line(canvas, cell(row, RESULT), card_part_style(style, won ? STYLE_GOOD : STYLE_HINT),
                won ? _("won") : _("lost"));
    canvas_line(canvas, cell(row, DIFFICULTY), style, difficulty_title(run->difficulty));
    canvas_line_format(canvas, cell(row, RANK), style, "%d", run->variant.rank);
    canvas_line_format(canvas, cell(row, BADGES), style, "%d", run->progress.badges);
    canvas_line_format(canvas, cell(row, SCORE), style, "%d", run->points);
}

static void draw_details(struct canvas *canvas, struct area area, const struct run_summary *run) {
    struct variant challenges = run->variant;
    challenges.rank = 0;
    struct phrase_text seed = seed_text(run->seed);
    struct variant_text names = variant_title(&challenges);
    /* TRANSLATORS: Marks on a run of the history. */
    const char *const marks[] = {seed.text, run->daily ? _("daily") : "",
                                 run->custom ? _("custom") : "",
                                 run->assisted ? _("auto-drive") : "", names.text};
    char text[TEXT_BYTES] = "";
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (*marks[i])
            sentence_add_listed(text, sizeof text, marks[i]);
    canvas_line(canvas, area, STYLE_TEXT, save_labels_party(&run->progress, area.columns).text);
    canvas_wrapped(canvas, area_from(area, 0, 1), STYLE_HINT, text);
}

static void draw_photo(struct ui *ui, const struct run_summary *run) {
    struct group_photo photo = {0};
    for (int i = 0; i < PARTY_MAX && run->progress.team[i].species != SPECIES_NONE; i++)
        photo.species[photo.count++] = run->progress.team[i].species;
    group_photo_draw(&ui->canvas, room_for_photo(ui), &photo);
}

static void draw_list(struct ui *ui, const struct saves *saves) {
    struct list list = layout(ui);
    const struct scroll *scroll = ui_scroll(ui);
    for (int i = 0; i < COLUMN_COUNT; i++)
        canvas_line(&ui->canvas, cell(area_row(list.area, -1), (enum column)i), STYLE_HINT,
                    _(columns[i].heading));
    list_draw_markers_around(&ui->canvas, page_body(ui, FOOTER_ROWS), list, ui_scroll(ui));
    list_take_clicks(&ui->canvas, list, scroll, HOTSPOT_OFFERS, 1);
    for (int i = scroll->top; i < int_min(list.count, scroll->top + list.area.rows); i++)
        draw_run(&ui->canvas, area_row(list.area, i - scroll->top),
                 i == scroll->selected ? STYLE_SELECTION : STYLE_TEXT, &saves->list[i]);
    ui->canvas.cursor = area_corner(area_row(list.area, scroll->selected - scroll->top));
    draw_details(&ui->canvas, page_footer(ui, FOOTER_ROWS), &highlighted(ui)->run);
    draw_photo(ui, &highlighted(ui)->run);
}

static void draw(struct ui *ui) {
    const struct saves *saves = ui_state(ui);
    struct hint back = {ACTION_BACK, _("back")};
    page_draw(ui, _("History"), FOOTER_ROWS,
              saves->count > 0
                  ? HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_REVIEW, _("review")}, back)
                  : HINTS(back));
    if (saves->count > 0)
        draw_list(ui, saves);
    else
        canvas_line(&ui->canvas, layout(ui).area, STYLE_HINT, _("No save holds a finished run."));
}

/* A daily run becomes an ordinary one, with that day's rule. */
static void play_again(struct ui *ui, const struct run_summary *run) {
    struct launch_plan plan = {.mode = MODE_ADVENTURE,
                               .seeded = true,
                               .seed = run->seed,
                               .trainer_count = run->trainer_count,
                               .difficulty = (enum difficulty)run->difficulty,
                               .charm = run->charm,
                               .variant = run->variant,
                               .record_path = ui->launch.record_path};
    launch_mark_custom(&plan);
    launcher_start(ui, &plan);
}

static void do_task(struct ui *ui, struct focus focus, int task) {
    (void)focus;
    const struct save *save = highlighted(ui);
    switch ((enum task)task) {
    case TASK_SUMMARY:
        story_open_file(ui, save->path);
        break;
    case TASK_WATCH:
        viewer_open_file(ui, save->path, history_list_open);
        break;
    case TASK_REVIEW:
        review_open_file(ui, save->path);
        break;
    case TASK_PLAY_AGAIN:
        play_again(ui, &save->run);
        break;
    }
}

static void offer_tasks(struct ui *ui) {
    struct popup popup = {.chosen = do_task};
    popup_add(&popup, TASK_SUMMARY, _("Run summary"));
    popup_add(&popup, TASK_WATCH, _("Watch"));
    popup_add(&popup, TASK_REVIEW, _("Review"));
    popup_add(&popup, TASK_PLAY_AGAIN, _("Play this seed again"));
    popup_open(ui, &popup, seed_text(highlighted(ui)->run.seed).text);
}

static void act(struct ui *ui, enum action action) {
    struct list list = layout(ui);
    list_act(list, ui_scroll(ui), action);
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action == ACTION_CONFIRM && list.count > 0)
        offer_tasks(ui);
    else if (action == ACTION_REVIEW && list.count > 0)
        review_open_file(ui, highlighted(ui)->path);
}

static void release(void *saves) { saves_free(saves); }

void history_list_open(struct ui *ui) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_TALL,
                                         .state_size = sizeof(struct saves),
                                         .draw = draw,
                                         .act = act,
                                         .close = release};
    struct diag told_by_saves = {0};
    history_list(ui_open(ui, &screen), &told_by_saves);
    diag_free(&told_by_saves);
}

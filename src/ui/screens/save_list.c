/* save_list.c - every saved run, to continue, watch or delete. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/save_list.h"

#include "store/saves.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/launcher.h"
#include "ui/screens/popup.h"
#include "ui/screens/review/review.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/path_label.h"
#include "ui/widgets/save_labels.h"

#include <inttypes.h>
#include <string.h>

enum { FOOTER_ROWS = 2, ROWS_PER_SAVE = 2, PARTY_X = 3 };
enum { PLAYED_X = 1, STATE_X = 19, DIFFICULTY_X = 35, BADGES_X = 49, SEED_X = 59 };

enum task { TASK_CONTINUE, TASK_WATCH, TASK_REVIEW, TASK_DELETE };

static struct list layout(const struct ui *ui, const struct saves *saves) {
    struct area area = page_body(ui, FOOTER_ROWS);
    area.rows /= ROWS_PER_SAVE;
    return (struct list){area, saves->count, true};
}

static const struct save *highlighted(struct ui *ui) {
    const struct saves *saves = ui_state(ui);
    return &saves->list[ui_scroll(ui)->selected];
}

static void draw_progress(struct canvas *canvas, struct area area, enum style style,
                          const struct run_summary *run) {
    canvas_text(canvas, area.x + DIFFICULTY_X, area.y, BADGES_X - DIFFICULTY_X - 1, style,
                difficulty_title(run->difficulty));
    canvas_line_format(canvas, area_from(area, BADGES_X, 0), style, "%d", run->progress.badges);
    struct area row = area_from(area, PARTY_X, 1);
    canvas_line(canvas, row, card_part_style(style, STYLE_HINT),
                save_labels_party(&run->progress, row.columns).text);
}

static void draw_save(struct canvas *canvas, struct area area, enum style style,
                      const struct save *save) {
    static const struct {
        const char *name;
        enum style style;
    } states[SAVE_STATES] = {
        /* TRANSLATORS: This and the next four are states of a saved run; at most 15 columns. */
        [SAVE_UNFINISHED] = {N_("Unfinished"), STYLE_TEXT},
        [SAVE_CHAMPION] = {N_("League won"), STYLE_GOOD},
        [SAVE_OVER] = {N_("Over"), STYLE_HINT},
        [SAVE_DAMAGED] = {N_("Damaged"), STYLE_DANGER},
        [SAVE_NEWER] = {N_("Newer version"), STYLE_WARNING},
    };
    const struct run_summary *run = &save->run;
    canvas_fill(canvas, area, style, ' ');
    canvas_line(canvas, area_from(area, PLAYED_X, 0), style,
                save_labels_time(save->played_at_ms).text);
    canvas_text(canvas, area.x + STATE_X, area.y, DIFFICULTY_X - STATE_X - 1,
                card_part_style(style, states[run->state].style), _(states[run->state].name));
    if (run->has_game)
        canvas_line_format(canvas, area_from(area, SEED_X, 0), style, "%" PRIu64, run->seed);
    if (run_summary_is_adventure(run)) {
        draw_progress(canvas, area, style, run);
    } else {
        struct area row = area_from(area, PARTY_X, 1);
        if (run->has_game && run->mode == MODE_VERSUS)
            canvas_line(canvas, area_from(area, DIFFICULTY_X, 0), style, _("Versus"));
        canvas_line(canvas, row, card_part_style(style, STYLE_HINT),
                    path_label(strrchr(save->path, '/') + 1, row.columns).text);
    }
}

/* They stand in the rule above the list. */
static void draw_headings(struct canvas *canvas, struct area rule) {
    const struct {
        int x;
        const char *label;
    } headings[] = {/* TRANSLATORS: Above the date of a saved run; at most 16 columns. */
                    {PLAYED_X, _("Last played")},
                    {STATE_X, _("State")},
                    {DIFFICULTY_X, _("Difficulty")},
                    /* TRANSLATORS: Above a count of badges; at most 8 columns. */
                    {BADGES_X, _("Badges")},
                    {SEED_X, _("Seed")}};
    for (int i = 0; i < COUNT_OF(headings); i++)
        canvas_line_format(canvas, area_from(rule, headings[i].x - 1, 0), STYLE_HINT, " %s ",
                           headings[i].label);
}

static void draw_list(struct ui *ui, const struct saves *saves) {
    struct area body = page_body(ui, FOOTER_ROWS);
    struct list list = layout(ui, saves);
    const struct scroll *scroll = ui_scroll(ui);
    draw_headings(&ui->canvas, area_row(body, -1));
    list_draw_markers_around(&ui->canvas, body, list, ui_scroll(ui));
    list_take_clicks(&ui->canvas, list, scroll, HOTSPOT_CHOOSES, ROWS_PER_SAVE);
    for (int i = scroll->top; i < int_min(list.count, scroll->top + list.area.rows); i++) {
        struct area area =
            area_part(body, 0, (i - scroll->top) * ROWS_PER_SAVE, body.columns, ROWS_PER_SAVE);
        draw_save(&ui->canvas, area, i == scroll->selected ? STYLE_SELECTION : STYLE_TEXT,
                  &saves->list[i]);
        if (i == scroll->selected)
            ui->canvas.cursor = area_corner(area);
    }
    struct area footer = page_footer(ui, FOOTER_ROWS);
    canvas_line(&ui->canvas, footer, STYLE_HINT,
                path_label(highlighted(ui)->path, footer.columns).text);
}

static void draw(struct ui *ui) {
    const struct saves *saves = ui_state(ui);
    page_draw(ui, _("Saves"), FOOTER_ROWS,
              saves->count > 0 ? HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")})
                               : HINTS({ACTION_BACK, _("back")}));
    if (saves->count > 0)
        draw_list(ui, saves);
    else
        canvas_line(&ui->canvas, page_body(ui, FOOTER_ROWS), STYLE_HINT, _("There are no saves."));
    notice_draw_in_footer(ui);
}

static void say_fault(struct ui *ui, struct diag *faults) {
    if (faults->count > 0) {
        ui_say(ui, STYLE_WARNING, "%s", faults->entries[0].cause);
        sentence_capitalise(ui->message.text);
    }
    diag_free(faults);
}

static void list_again(struct ui *ui, struct saves *saves) {
    struct diag faults = {.translate = translate};
    saves_free(saves);
    saves_list(saves, &faults);
    say_fault(ui, &faults);
}

static void delete_if_sure(struct ui *ui, struct focus focus, int sure) {
    (void)focus;
    if (!sure)
        return;
    struct diag faults = {.translate = translate};
    if (saves_delete(highlighted(ui)->path, &faults))
        ui_say(ui, STYLE_MESSAGE, "%s", _("The save is deleted."));
    say_fault(ui, &faults);
    list_again(ui, ui_state(ui));
}

static void do_task(struct ui *ui, struct focus focus, int task) {
    struct saves *saves = ui_state(ui);
    switch ((enum task)task) {
    case TASK_CONTINUE:
        launcher_resume(ui, highlighted(ui)->path);
        /* Trying a damaged save makes a copy of its sound part. */
        if (!ui_game(ui))
            list_again(ui, saves);
        break;
    case TASK_WATCH:
        viewer_open_file(ui, highlighted(ui)->path, save_list_open);
        break;
    case TASK_REVIEW:
        review_open_file(ui, highlighted(ui)->path);
        break;
    case TASK_DELETE:
        popup_ask(ui, (struct popup){.focus = focus, .chosen = delete_if_sure},
                  _("Delete this save for good?"), _("Keep it"), _("Delete it"));
        break;
    }
}

static void offer_tasks(struct ui *ui, const struct save *save) {
    struct popup popup = {.chosen = do_task};
    if (save->run.state != SAVE_OVER)
        popup_add(&popup, TASK_CONTINUE, _("Continue"));
    popup_add(&popup, TASK_WATCH, _("Watch"));
    if (save->run.has_game)
        popup_add(&popup, TASK_REVIEW, _("Review"));
    popup_add(&popup, TASK_DELETE, _("Delete it"));
    popup_open(ui, &popup, save->run.has_game ? seed_text(save->run.seed).text : _("Saves"));
}

static void act(struct ui *ui, enum action action) {
    const struct saves *saves = ui_state(ui);
    message_line_clear(&ui->message);
    list_act(layout(ui, saves), ui_scroll(ui), action);
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action == ACTION_CONFIRM && saves->count > 0)
        offer_tasks(ui, highlighted(ui));
}

static void release(void *state) { saves_free(state); }

static const struct screen save_list_screen = {.context = CONTEXT_MENU,
                                               .room = ROOM_TALL,
                                               .state_size = sizeof(struct saves),
                                               .draw = draw,
                                               .act = act,
                                               .close = release};

void save_list_open(struct ui *ui) {
    message_line_clear(&ui->message);
    list_again(ui, ui_open(ui, &save_list_screen));
}

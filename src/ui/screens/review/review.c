/* review.c - the review's first page: the costliest decisions, and the battles that mattered. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/review/review.h"

#include "base/memory.h"
#include "review/review_text.h"
#include "store/clock.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/practice.h"
#include "ui/screens/reader.h"
#include "ui/screens/review/chart.h"
#include "ui/screens/review/turns.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/pane.h"

enum {
    WORK_PER_PICTURE_MS = 60,
    PROGRESS_COLUMNS = 42,
    LIST_COLUMNS = 79,
    COST_COLUMNS = 4,
    WORDS_X = CHART_INDENT + COST_COLUMNS + 2,
    ROWS_PER_DECISION = 2,
    TITLE_COLUMNS = 24,
    ENDING_X = WORDS_X + TITLE_COLUMNS + 1,
    ENDING_COLUMNS = 10,
    LINE_X = ENDING_X + ENDING_COLUMNS + 1,
    LINE_COLUMNS = 20,
    COST_X = LINE_X + LINE_COLUMNS,
    COSTS_COLUMNS = 9,
    PREVIEW_ROWS = 11,
    SMALL_PREVIEW_FEWEST_ROWS = 6,
};

/* The highlight runs through the costliest decisions, and on through the battles. */
struct overview {
    struct review *review;
    struct diag *faults;
    struct scroll battles;
};

static int line_count(const struct review *review) {
    return review->costliest_count + review->mattered_count;
}

/* For a battle, the turn that decided it. */
static const struct decision *decision_on_line(const struct review *review, int line) {
    if (line < review->costliest_count)
        return review->costliest[line];
    return review_turning_point(&review->battles[review->mattered[line - review->costliest_count]]);
}

static void draw_progress(struct ui *ui, const struct review *review) {
    struct area area = area_centred(page_body(ui, 0), page_body(ui, 0).columns, 3);
    char text[SENTENCE_BYTES_MAX];
    snprintf(text, sizeof text, _("Going over the battles: %d%%"),
             (int)(INT64_C(100) * review->judged_count / review->decision_count));
    canvas_centred(&ui->canvas, area, STYLE_TEXT, text);
    struct area bar = area_centred(area_row(area, 2), PROGRESS_COLUMNS, 1);
    card_bar(&ui->canvas, bar.x, bar.y, bar.columns, STYLE_GOOD, review->judged_count,
             review->decision_count);
}

static void draw_costly(struct ui *ui, struct area area, const struct review *review, int line) {
    struct canvas *canvas = &ui->canvas;
    const struct decision *decision = review->costliest[line];
    enum style style = chart_row(canvas, area_row(area, 0), line == ui_scroll(ui)->selected);
    hotspots_add_line(&canvas->hotspots, area, HOTSPOT_CHOOSES, line);
    chart_points(canvas, area_part(area, CHART_INDENT, 0, COST_COLUMNS, 1), style,
                 review_points(decision->played.chance) - review_points(decision->best.chance));

    struct area words = area_from(area, WORDS_X, 0);
    int used = canvas_line(canvas, words, style, review_text_place(review, decision).text) + 1;
    struct review_words matchup = review_text_matchup(review, decision);
    if (used + display_columns(matchup.text) <= words.columns)
        canvas_line(canvas, area_from(words, used, 0), card_part_style(style, STYLE_HINT),
                    matchup.text);
    used = canvas_line(canvas, area_row(words, 1), STYLE_DANGER,
                       review_text_option(review, decision, decision->played).text);
    canvas_line(canvas, area_from(words, used + 1, 1), STYLE_GOOD,
                review_text_option(review, decision, decision->best).text);
}

static void draw_battle(struct canvas *canvas, struct area row,
                        const struct reviewed_battle *battle, bool selected) {
    enum style line = chart_row(canvas, row, selected);
    canvas_line_format(canvas, area_from(row, CHART_INDENT, 0), card_part_style(line, STYLE_HINT),
                       "%*d", COST_COLUMNS, battle->number);
    canvas_line(canvas, area_part(row, WORDS_X, 0, TITLE_COLUMNS, 1), line,
                review_text_name(battle).text);
    canvas_line(canvas, area_part(row, ENDING_X, 0, ENDING_COLUMNS, 1),
                card_part_style(line, battle->won ? STYLE_TEXT : STYLE_DANGER),
                review_text_ending(battle));
    if (!canvas->without_art)
        chart_draw_line(canvas, area_part(row, LINE_X, 0, LINE_COLUMNS, 1), battle);
    struct battle_points points = review_battle_points(battle);
    chart_points(canvas, area_part(row, COST_X, 0, COSTS_COLUMNS, 1), line, points.choices);
    chart_points(canvas, area_part(row, 0, 0, LIST_COLUMNS, 1), line, points.luck);
}

static void draw_battles(struct ui *ui, struct area area, struct overview *overview) {
    struct canvas *canvas = &ui->canvas;
    const struct review *review = overview->review;
    canvas_line(canvas, area, STYLE_KEY, review_text_count(review).text);
    if (review->mattered_count == 0)
        return;
    /* TRANSLATORS: Above the points of chance that they cost; at most 9 columns. */
    canvas_right(canvas, area_part(area, COST_X, 0, COSTS_COLUMNS, 1), STYLE_KEY, _("Choices"));
    /* TRANSLATORS: Above the points of chance that it gave or took; at most 5 columns. */
    canvas_right(canvas, area_part(area, 0, 0, LIST_COLUMNS, 1), STYLE_KEY, _("Luck"));

    struct list list = {area_from(area, 0, 1), review->mattered_count, true};
    struct scroll *scroll = &overview->battles;
    int selected = scroll->selected = ui_scroll(ui)->selected - review->costliest_count;
    struct area marked = list.area;
    marked.columns = COST_X;
    list_draw_markers_around(canvas, marked, list, scroll);
    list.area.rows = int_min(list.area.rows, list.count - scroll->top);
    hotspots_add_lines(&canvas->hotspots, list.area, HOTSPOT_CHOOSES,
                       review->costliest_count + scroll->top, 1);
    for (int y = 0, line = scroll->top; y < list.area.rows; y++, line++)
        draw_battle(canvas, area_row(list.area, y), &review->battles[review->mattered[line]],
                    line == selected);
}

static void draw_preview(struct canvas *canvas, struct area pane, const struct review *review,
                         const struct decision *marked) {
    const struct reviewed_battle *battle = &review->battles[marked->battle];
    struct area area = pane_draw(canvas, pane, review_text_name(battle).text);
    chart_draw(canvas, area_part(area, 0, 1, area.columns, PREVIEW_ROWS), battle,
               (int)(marked - battle->decisions));
    area = area_from(area, 0, PREVIEW_ROWS + 2);
    int y = canvas_wrapped(canvas, area, STYLE_TEXT, review_text_story(battle).text) + 1;
    for (int i = 0; i < battle->count; i++) {
        const struct decision *decision = &battle->decisions[i];
        struct review_words words = review_text_turn(review, decision);
        if (y + display_rows(words.text, area.columns) > area.rows)
            break;
        y += canvas_wrapped(canvas, area_from(area, 0, y),
                            decision == marked ? STYLE_TEXT : STYLE_HINT, words.text);
    }
}

/* Without a pane, the rows that a short list leaves free show the highlighted battle. */
static void draw_small_preview(struct canvas *canvas, struct area area, const struct review *review,
                               const struct decision *marked) {
    const struct reviewed_battle *battle = &review->battles[marked->battle];
    if (area.rows < SMALL_PREVIEW_FEWEST_ROWS || canvas->without_art)
        return;
    int used = canvas_line(canvas, area, STYLE_TEXT, review_text_story(battle).text);
    chart_draw_key(canvas, area_from(area, used + 2, 0));
    chart_draw(canvas, area_part(area, 0, 1, area.columns, int_min(area.rows - 1, PREVIEW_ROWS)),
               battle, (int)(marked - battle->decisions));
}

static void draw_findings(struct ui *ui, struct overview *overview) {
    const struct review *review = overview->review;
    struct split split = pane_split(page_body(ui, 0), LIST_COLUMNS);
    struct area area = split.main;
    int y = canvas_wrapped(&ui->canvas, area, STYLE_KEY, review_text_lead(review));
    for (int line = 0; line < review->costliest_count; line++, y += ROWS_PER_DECISION)
        draw_costly(ui, area_part(area, 0, y, area.columns, ROWS_PER_DECISION), review, line);
    if (review->battle_count > 0)
        draw_battles(ui, area_from(area, 0, y + 1), overview);
    if (line_count(review) == 0)
        return;
    const struct decision *marked = decision_on_line(review, ui_scroll(ui)->selected);
    if (area_is_empty(split.pane))
        draw_small_preview(&ui->canvas, area_from(area, 0, y + review->mattered_count + 3), review,
                           marked);
    else
        draw_preview(&ui->canvas, split.pane, review, marked);
}

static void draw(struct ui *ui) {
    struct overview *overview = ui_state(ui);
    const struct review *review = overview->review;
    struct hint back = {ACTION_BACK, _("back")};
    page_draw(ui, _("Review"), 0,
              review_is_done(review) && line_count(review) > 0
                  ? HINTS({ACTION_CONFIRM, _("see the battle")},
                          {ACTION_TRY_AGAIN, _("try this turn again")}, back)
                  : HINTS(back));
    if (overview->faults->count > 0)
        canvas_right(&ui->canvas, ui->layout.page.title, STYLE_WARNING,
                     _("The rest of the file is damaged."));
    if (review_is_done(review))
        draw_findings(ui, overview);
    else
        draw_progress(ui, review);
}

static void act(struct ui *ui, enum action action) {
    const struct review *review = ((struct overview *)ui_state(ui))->review;
    if (action == ACTION_BACK) {
        ui_close(ui);
        return;
    }
    if (!review_is_done(review) || line_count(review) == 0)
        return;
    list_act((struct list){page_body(ui, 0), line_count(review), true}, ui_scroll(ui), action);
    const struct decision *decision = decision_on_line(review, ui_scroll(ui)->selected);
    if (action == ACTION_CONFIRM)
        turns_open(ui, review, decision);
    else if (action == ACTION_TRY_AGAIN)
        practice_begin(ui, review->replay, decision->position);
}

static int64_t interval_ns(const struct ui *ui) {
    return review_is_done(((struct overview *)ui_state(ui))->review) ? 0 : NS_PER_MS;
}

static void tick(struct ui *ui) {
    struct review *review = ((struct overview *)ui_state(ui))->review;
    int64_t until = clock_now_ns() + WORK_PER_PICTURE_MS * NS_PER_MS;
    while (!review_is_done(review) && clock_now_ns() < until)
        review_work(review);
}

static void release(void *state) {
    struct overview *overview = state;
    if (overview->review)
        review_close(overview->review);
    diag_free(overview->faults);
    free(overview->faults);
}

static const struct screen overview_screen = {.context = CONTEXT_MENU,
                                              .state_size = sizeof(struct overview),
                                              .draw = draw,
                                              .act = act,
                                              .interval_ns = interval_ns,
                                              .tick = tick,
                                              .close = release};

static void open_review(struct ui *ui, const char *path, int descriptor, enum review_scope scope) {
    struct overview overview = {.faults = memory_zeroed(1, sizeof *overview.faults)};
    overview.faults->translate = translate;
    struct replay *replay = replay_open_through(path, descriptor, overview.faults);
    if (!replay) {
        faults_open(ui, path, overview.faults);
        release(&overview);
        return;
    }
    overview.review = review_open(replay, scope);
    *(struct overview *)ui_open(ui, &overview_screen) = overview;
    tick(ui);
}

void review_open_file(struct ui *ui, const char *path) {
    open_review(ui, path, RUN_BY_PATH, REVIEW_WHOLE_RUN);
}

static bool is_on_offer(const struct ui *ui) {
    const struct play *play = ui->session.play;
    return play && recorder_save(&play->recorder) && !recorder_failure(&play->recorder);
}

struct hint review_hint(const struct ui *ui) {
    return (struct hint){is_on_offer(ui) ? ACTION_REVIEW : ACTION_NONE, _("review")};
}

static void open_game_in_play(struct ui *ui, enum review_scope scope) {
    if (!is_on_offer(ui))
        return;
    const struct appender *save = recorder_save(&ui->session.play->recorder);
    open_review(ui, save->path, save->descriptor, scope);
}

void review_open_current(struct ui *ui) { open_game_in_play(ui, REVIEW_WHOLE_RUN); }

void review_open_last_battle(struct ui *ui) { open_game_in_play(ui, REVIEW_LAST_BATTLE); }

/* turns.c - one battle of a review, turn by turn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/review/turns.h"

#include "battle/events.h"
#include "review/review_text.h"
#include "text/battle_text.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/practice.h"
#include "ui/screens/review/chart.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/habitat.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/scene_view.h"

enum {
    TURN_COLUMNS = 5,
    ORDER_COLUMNS = 27,
    FIGURE_COLUMNS = 5,
    PLAYED_X = CHART_INDENT + TURN_COLUMNS,
    BETTER_X = PLAYED_X + ORDER_COLUMNS + FIGURE_COLUMNS + 2,
    LUCK_X = BETTER_X + ORDER_COLUMNS + FIGURE_COLUMNS,
    LIST_COLUMNS = LUCK_X + FIGURE_COLUMNS + 1,
    ACCOUNT_FEWEST_ROWS = 3,
    ACCOUNT_MOST_ROWS = 7,
    /* A smaller lead may be no more than the search's noise. */
    BETTER_FROM_POINTS = 2,
};

struct turns {
    const struct review *review;
    const struct reviewed_battle *battle;
    char account[SENTENCE_BYTES_MAX]; /* of what followed the highlighted order */
};

/* The highlighted turn's details go beside the list, or else in the footer. */
struct plan {
    struct area story, chart, heading, pane;
    struct list list;
    int footer_rows;
};

static struct plan plan_of(const struct ui *ui, const struct turns *turns) {
    struct plan plan = {0};
    struct area body = page_body(ui, 0);
    int chart_rows = ui->canvas.without_art ? 0 : body.rows * 2 / 5 - 1;
    if (area_is_empty(pane_split(body, LIST_COLUMNS).pane)) {
        plan.footer_rows = 1 + int_clamp(display_rows(turns->account, body.columns),
                                         ACCOUNT_FEWEST_ROWS, ACCOUNT_MOST_ROWS);
        body = page_body(ui, plan.footer_rows);
    }
    plan.story = area_row(body, 0);
    plan.chart = area_part(body, 0, 1, body.columns, chart_rows);
    struct split below = pane_split(area_from(body, 0, 1 + chart_rows), LIST_COLUMNS);
    plan.heading = area_row(below.main, 0);
    plan.list = (struct list){area_from(below.main, 0, 1), turns->battle->count, true};
    plan.pane = below.pane;
    return plan;
}

static const struct decision *highlighted(struct ui *ui) {
    const struct turns *turns = ui_state(ui);
    return &turns->battle->decisions[ui_scroll(ui)->selected];
}

static void recall_turn(struct ui *ui) {
    struct turns *turns = ui_state(ui);
    struct replay *replay = turns->review->replay;
    turns->account[0] = '\0';
    replay_seek(replay, highlighted(ui)->position);
    /* Between two players, nothing happens until both have chosen. */
    for (int orders = 0; orders < SIDE_COUNT && !turns->account[0] && replay_step(replay);
         orders++) {
        const struct events *events = replay_events(replay);
        for (int i = 0; i < events->count && event_is_of_battle(events->list[i]); i++) {
            char sentence[SENTENCE_BYTES_MAX];
            if (narrate_event(&replay->game, events->list[i], sentence))
                sentence_add(turns->account, sizeof turns->account, "%s", sentence);
        }
    }
}

static void draw_option(struct canvas *canvas, struct area area, enum style line, enum style own,
                        struct review_words order, int chance) {
    canvas_text(canvas, area.x, area.y, ORDER_COLUMNS, card_part_style(line, own), order.text);
    canvas_line_format(canvas, area_from(area, ORDER_COLUMNS, 0),
                       card_part_style(line, chart_chance_style(chance)), " %3d%%",
                       review_points(chance));
}

static void draw_row(struct ui *ui, struct area row, const struct decision *decision) {
    const struct review *review = ((struct turns *)ui_state(ui))->review;
    struct canvas *canvas = &ui->canvas;
    enum style line = chart_row(canvas, row, decision == highlighted(ui));
    bool costly = decision_is_costly(decision);
    canvas_line_format(canvas, area_from(row, CHART_INDENT, 0), card_part_style(line, STYLE_HINT),
                       "%3d", decision_turn(decision));
    draw_option(canvas, area_from(row, PLAYED_X, 0), line, costly ? STYLE_DANGER : STYLE_TEXT,
                review_text_order(review, decision, decision->played.order),
                decision->played.chance);
    if (review_points(decision_cost(decision)) >= BETTER_FROM_POINTS)
        draw_option(canvas, area_from(row, BETTER_X, 0), line, costly ? STYLE_GOOD : STYLE_HINT,
                    review_text_order(review, decision, decision->best.order),
                    decision->best.chance);
    chart_points(canvas, area_part(row, LUCK_X, 0, FIGURE_COLUMNS + 1, 1), line,
                 review_points(decision->luck));
}

static void draw_list(struct ui *ui, const struct turns *turns, const struct plan *plan) {
    struct canvas *canvas = &ui->canvas;
    struct area heading = plan->heading;
    /* TRANSLATORS: Headings in the review: this one has 6 columns. */
    canvas_right(canvas, area_part(heading, 0, 0, PLAYED_X - 1, 1), STYLE_KEY, _("Turn"));
    canvas_line(canvas, area_from(heading, PLAYED_X, 0), STYLE_KEY, _("Your order"));
    canvas_line(canvas, area_from(heading, BETTER_X, 0), STYLE_KEY, _("A better one"));
    canvas_right(canvas, area_part(heading, 0, 0, LIST_COLUMNS, 1), STYLE_KEY, _("Luck"));

    /* The marker for earlier turns keeps clear of the last heading. */
    struct area marked = plan->list.area;
    marked.columns = LUCK_X;
    struct scroll *scroll = ui_scroll(ui);
    list_draw_markers_around(canvas, marked, plan->list, scroll);
    list_take_clicks(canvas, plan->list, scroll, HOTSPOT_OFFERS, 1);
    for (int y = 0; y < int_min(plan->list.area.rows, plan->list.count - scroll->top); y++)
        draw_row(ui, area_row(plan->list.area, y), &turns->battle->decisions[scroll->top + y]);
}

/* As it stood before the order. */
static void draw_creature(struct canvas *canvas, struct area row, const struct creature *creature) {
    enum { NAME_COLUMNS = 14, LEVEL_COLUMNS = 8, BAR_MOST_COLUMNS = 10, STATUS_COLUMNS = 7 };
    int bar =
        int_min(row.columns - NAME_COLUMNS - LEVEL_COLUMNS - STATUS_COLUMNS, BAR_MOST_COLUMNS);
    int hp = creature->hp, max_hp = creature->stats[STAT_HP];
    canvas_text(canvas, row.x, row.y, NAME_COLUMNS - 1,
                card_type_style(species_table[creature->species].types[0]),
                creature_name(creature));
    int x = row.x + NAME_COLUMNS;
    card_level(canvas, x, row.y, STYLE_TEXT, creature->level);
    card_hp_bar(canvas, x + LEVEL_COLUMNS, row.y, bar, hp, max_hp);
    if (canvas->without_art)
        canvas_format(canvas, x + LEVEL_COLUMNS, row.y, bar, STYLE_TEXT, "%d/%d", hp, max_hp);
    card_status(canvas, x + LEVEL_COLUMNS + bar + 1, row.y, STYLE_TEXT, creature->status, hp);
}

/* Takes its rows from the top of a pane that has them to spare. */
static void draw_meeting(struct canvas *canvas, struct area *area, int own, int foe) {
    enum { FEWEST_COLUMNS = 72, ROWS = 11, WORDS_ROWS = 10 };
    if (area->columns < FEWEST_COLUMNS || area->rows < ROWS + WORDS_ROWS)
        return;
    struct scene scene = {
        .backdrop = habitat_of(foe),
        .performers = {[STAND_LEFT] = {.species = own}, [STAND_RIGHT] = {.species = foe}}};
    scene_view_draw(canvas, area_take_rows(area, ROWS), &scene);
    area_take_rows(area, 1);
}

static void draw_details(struct ui *ui, const struct turns *turns, struct area area, bool in_pane) {
    const struct battle *state = &highlighted(ui)->state;
    int side = turns->battle->side;
    draw_meeting(&ui->canvas, &area, battle_active(state, side)->species,
                 battle_active(state, other_side(side))->species);
    draw_creature(&ui->canvas, area, battle_active(state, side));
    draw_creature(&ui->canvas, in_pane ? area_row(area, 1) : area_from(area, BETTER_X, 0),
                  battle_active(state, other_side(side)));
    canvas_wrapped(&ui->canvas, area_from(area, 0, in_pane ? 3 : 1), STYLE_MESSAGE, turns->account);
}

static void draw(struct ui *ui) {
    const struct turns *turns = ui_state(ui);
    struct canvas *canvas = &ui->canvas;
    struct plan plan = plan_of(ui, turns);
    page_draw(ui, review_text_heading(turns->battle).text, plan.footer_rows,
              HINTS({ACTION_TRY_AGAIN, _("try this turn again")}, {ACTION_BACK, _("back")}));
    int used = canvas_line(canvas, plan.story, STYLE_TEXT, review_text_story(turns->battle).text);
    if (!area_is_empty(plan.chart)) {
        chart_draw_key(canvas, area_from(plan.story, used + 2, 0));
        chart_draw(canvas, plan.chart, turns->battle, ui_scroll(ui)->selected);
    }
    bool in_pane = !area_is_empty(plan.pane);
    draw_details(ui, turns,
                 in_pane ? pane_draw(canvas, plan.pane, _("What happened"))
                         : page_footer(ui, plan.footer_rows),
                 in_pane);
    draw_list(ui, turns, &plan);
}

static void act(struct ui *ui, enum action action) {
    const struct turns *turns = ui_state(ui);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        action = action == ACTION_LEFT ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN;
    if (list_act(plan_of(ui, turns).list, ui_scroll(ui), action))
        recall_turn(ui);
    else if (action == ACTION_TRY_AGAIN || action == ACTION_CONFIRM)
        practice_begin(ui, turns->review->replay, highlighted(ui)->position);
    else if (action == ACTION_BACK)
        ui_close(ui);
}

static const struct screen turns_screen = {
    .context = CONTEXT_MENU, .state_size = sizeof(struct turns), .draw = draw, .act = act};

void turns_open(struct ui *ui, const struct review *review, const struct decision *decision) {
    struct turns *turns = ui_open(ui, &turns_screen);
    turns->review = review;
    turns->battle = &review->battles[decision->battle];
    int index = (int)(decision - turns->battle->decisions);
    *ui_scroll(ui) = (struct scroll){index - plan_of(ui, turns).list.area.rows / 2, index};
    recall_turn(ui);
}

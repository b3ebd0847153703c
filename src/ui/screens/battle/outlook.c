/* outlook.c - between the creatures: what the turn holds, what the foe has shown, the ways out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/outlook.h"

#include "battle/toll.h"
#include "battle/view.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/figures.h"
#include "ui/screens/battle/item_picker.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"

#include <stdio.h>

enum { BALLS_SHOWN = 2, CHANCE_COLUMNS = 4, NOTE_BYTES = 256 };

static void draw_first(struct ui *ui, struct area *notes, struct order order) {
    struct battle_view *view = &ui->session.battle;
    const struct team *foes = &view->battle->teams[other_side(view->side)];
    /* The priority of a move that cannot work is worth nothing, so a plain one takes its place. */
    if (order.kind == ORDER_MOVE && battle_view_forecast(view, order)->futile)
        order = (struct order){.kind = ORDER_STRUGGLE};
    enum forecast_first first = forecast_first(view->battle, view->side, order);
    enum forecast_upset upset = forecast_upset(view->battle, view->side, order);
    bool is_threatened = first == FIRST_IS_OWN && upset == UPSET_BY_SHOWN_MOVE;
    /* TRANSLATORS: This and the next two have at most 28 columns. */
    const char *text = first == FIRST_IS_OWN   ? _("You move first.")
                       : first == FIRST_IS_FOE ? _("The foe moves first.")
                                               : _("Either may move first.");
    struct area row = arena_note(ui, notes);
    row = area_centred(row, int_min(display_columns(text), row.columns), 1);
    canvas_line(&ui->canvas, row,
                first == FIRST_IS_OWN && !is_threatened ? STYLE_GOOD : STYLE_WARNING, text);
    figure_guess(&ui->canvas, area_right(row) + 1, row.y, STYLE_TEXT,
                 first != FIRST_IS_EITHER &&
                     (upset != UPSET_BY_NONE || !view_knows_item(foes, foes->active)));
    if (is_threatened)
        /* TRANSLATORS: The foe has shown a move such as Quick Attack; at most 28 columns. */
        arena_announce(ui, notes, STYLE_WARNING, _("Foe's priority may beat you."));
}

static void announce_wrapped(struct ui *ui, struct area *notes, enum style style,
                             const char *text) {
    while (*text && notes->rows > 0) {
        const char *start = text;
        int length = (int)display_wrap(start, notes->columns, &text);
        char line[NOTE_BYTES];
        snprintf(line, sizeof line, "%.*s", length, start);
        arena_announce(ui, notes, style, line);
    }
}

/* Empty if the member is in no danger from the end of the turn. */
static const char *toll_warning(struct battle_view *view, int member, struct toll toll) {
    if (toll.may_faint)
        /* TRANSLATORS: This and the next three are about poison, weather and the like. Each is best
         * within 28 columns. */
        return toll.will_faint ? _("You faint at turn's end!") : _("You may faint at turn's end!");
    const struct forecast *hit = &battle_view_threat(view, member)->forecast;
    bool is_fatal = hit->most > 0 && !hit->at_decoy &&
                    toll_may_finish(view->battle, view->side, member, hit->most);
    return is_fatal ? _("With a hit, you may faint!") : "";
}

void outlook_draw_toll(struct ui *ui, struct area *notes, int member) {
    struct battle_view *view = &ui->session.battle;
    if (battle_prompt(view->battle) != BATTLE_WANTS_ORDERS)
        return;
    struct toll toll = toll_of_own(view->battle, view->side, member);
    char hp[NOTE_BYTES] = "", cost[NOTE_BYTES] = "";
    if (toll.least == toll.most)
        snprintf(hp, sizeof hp, "%d%s", toll.most, toll.guess ? "?" : "");
    else
        snprintf(hp, sizeof hp, "%d-%d%s", int_max(toll.least, 0), toll.most,
                 toll.guess ? "?" : "");
    if (toll.most > 0)
        sentence_add(cost, sizeof cost, _("Turn's end costs you %s HP."), hp);
    announce_wrapped(ui, notes, STYLE_WARNING, cost);
    announce_wrapped(ui, notes, STYLE_DANGER, toll_warning(view, member, toll));
}

static struct area next_row(struct ui *ui, struct area *notes) {
    return area_inset(arena_note(ui, notes), 1, 0);
}

/* No name is split between two rows. */
static void draw_shown_moves(struct ui *ui, struct area *notes, const struct team *foes) {
    struct area row = {0};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = foes->fighter.moves[slot];
        if (move == MOVE_NONE || !view_knows_move(foes, slot))
            continue;
        const char *name = dex_name(DEX_MOVE, move);
        bool is_first = row.rows == 0;
        if (is_first && notes->rows <= 0)
            return;
        if (is_first)
            row = next_row(ui, notes);
        /* TRANSLATORS: Before the moves that the foe has shown; at most 12 columns. */
        const char *lead = is_first ? _("Foe has:") : _(", ");
        row = area_from(row, canvas_line(&ui->canvas, row, STYLE_HINT, lead) + is_first, 0);
        if (display_columns(name) + display_columns(_(", ")) > row.columns) {
            if (notes->rows <= 0)
                return;
            row = next_row(ui, notes);
        }
        row = area_from(
            row, canvas_line(&ui->canvas, row, card_type_style(move_table[move].type), name), 0);
    }
}

static void draw_odds(struct ui *ui, struct area *notes, const char *label, int permille) {
    if (notes->rows <= 0)
        return;
    struct area row = next_row(ui, notes);
    canvas_text(&ui->canvas, row.x, row.y, row.columns - CHANCE_COLUMNS - 1, STYLE_HINT, label);
    figure_chance(&ui->canvas, area_right(row) - CHANCE_COLUMNS, row.y, STYLE_TEXT, permille, true);
}

void outlook_draw(struct ui *ui, struct order order) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct area notes = arena_notes(ui);
    if (battle_check_order(battle, view->side, order) == VETO_NONE)
        draw_first(ui, &notes, order);
    outlook_draw_toll(ui, &notes, battle_view_team(view)->active);
    /* The foe's moves are on another page too, so they leave a row for the chance of escape. */
    int kept = battle->kind == BATTLE_KIND_WILD && notes.rows > 0;
    notes.rows -= kept;
    draw_shown_moves(ui, &notes, &battle->teams[other_side(view->side)]);
    notes.rows += kept;

    int balls[ITEM_COUNT];
    int count = int_min(ball_picker_list(view, balls), int_min(BALLS_SHOWN, notes.rows - 1));
    for (int i = 0; i < count; i++)
        if (send_would_be_taken(ui, (struct command){COMMAND_USE, {balls[i]}}))
            draw_odds(ui, &notes, dex_name(DEX_ITEM, balls[i]),
                      forecast_catch_permille(battle, balls[i]));
    if (battle->kind == BATTLE_KIND_WILD &&
        send_would_be_taken(ui, (struct command){.kind = COMMAND_FLEE}))
        /* TRANSLATORS: Beside the chance of running away. */
        draw_odds(ui, &notes, _("Escape chance"), forecast_escape_permille(battle));
}

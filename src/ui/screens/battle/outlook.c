/* outlook.c - between the creatures: who goes first, what the foe has shown, and the ways out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/outlook.h"

#include "battle/view.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/figures.h"
#include "ui/screens/battle/item_picker.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"

enum { BALLS_SHOWN = 2, CHANCE_COLUMNS = 4 };

static void draw_first(struct ui *ui, struct area row, struct order order) {
    struct battle_view *view = &ui->session.battle;
    const struct team *foes = &view->battle->teams[other_side(view->side)];
    /* The priority of a move that cannot work is worth nothing, so a plain one takes its place. */
    if (order.kind == ORDER_MOVE && battle_view_forecast(view, order)->futile)
        order = (struct order){.kind = ORDER_STRUGGLE};
    enum forecast_first first = forecast_first(view->battle, view->side, order);
    enum forecast_upset upset = forecast_upset(view->battle, view->side, order);
    bool is_threatened = first == FIRST_IS_OWN && upset == UPSET_BY_SHOWN_MOVE;
    /* TRANSLATORS: This and the next three have at most 28 columns. The first is for a player who
     * is faster than a foe that has shown a move such as Quick Attack. */
    const char *text = is_threatened           ? _("Foe's priority may beat you.")
                       : first == FIRST_IS_OWN ? _("You move first.")
                       : first == FIRST_IS_FOE ? _("The foe moves first.")
                                               : _("Either may move first.");
    row = area_centred(row, int_min(display_columns(text), row.columns), 1);
    canvas_line(&ui->canvas, row,
                first == FIRST_IS_OWN && !is_threatened ? STYLE_GOOD : STYLE_WARNING, text);
    figure_guess(&ui->canvas, area_right(row) + 1, row.y, STYLE_TEXT,
                 first != FIRST_IS_EITHER && !is_threatened &&
                     (upset != UPSET_BY_NONE || !view_knows_item(foes, foes->active)));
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
        if (is_first)
            row = next_row(ui, notes);
        /* TRANSLATORS: Before the moves that the foe has shown; at most 12 columns. */
        const char *lead = is_first ? _("Foe has:") : _(", ");
        row = area_from(row, canvas_line(&ui->canvas, row, STYLE_HINT, lead) + is_first, 0);
        if (display_columns(name) + display_columns(_(", ")) > row.columns)
            row = next_row(ui, notes);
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
        draw_first(ui, arena_note(ui, &notes), order);
    draw_shown_moves(ui, &notes, &battle->teams[other_side(view->side)]);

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

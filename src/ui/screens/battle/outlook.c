/* outlook.c - between the creatures: who goes first, what the foe has shown, and the ways out. */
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

enum { BALLS_SHOWN = 2, COLUMNS = 24, CHANCE_COLUMNS = 4 };

/* The forecast takes the foe to hold nothing that matters, and to use no move of priority. */
static bool may_be_upset(const struct battle_view *view, struct order order,
                         enum forecast_first first) {
    const struct team *foes = &view->battle->teams[other_side(view->side)];
    int own = (int)move_table[order_move_id(&battle_view_team(view)->fighter, order)].priority;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int priority = (int)move_table[foes->fighter.moves[slot]].priority;
        bool upsets = first == FIRST_IS_OWN ? priority > 0 && priority >= own
                                            : priority < 0 && priority <= own;
        if (upsets && view_knows_move(foes, slot))
            return true;
    }
    return !view_knows_item(foes, foes->active);
}

static void draw_first(struct ui *ui, struct area row, struct order order) {
    const struct battle_view *view = &ui->session.battle;
    enum forecast_first first = forecast_first(view->battle, view->side, order);
    /* TRANSLATORS: This and the next two have at most 28 columns. */
    const char *text = first == FIRST_IS_OWN   ? _("You move first.")
                       : first == FIRST_IS_FOE ? _("The foe moves first.")
                                               : _("Either may move first.");
    canvas_fill(&ui->canvas, row, STYLE_TEXT, ' ');
    row = area_centred(row, int_min(display_columns(text), row.columns), 1);
    canvas_line(&ui->canvas, row, first == FIRST_IS_OWN ? STYLE_GOOD : STYLE_WARNING, text);
    figure_guess(&ui->canvas, area_right(row) + 1, row.y, STYLE_TEXT,
                 first != FIRST_IS_EITHER && may_be_upset(view, order, first));
}

/* Returns the rows used. No name is split between two. */
static int draw_shown_moves(struct canvas *canvas, struct area area, const struct team *foes) {
    int x = 0, rows = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = foes->fighter.moves[slot];
        if (move == MOVE_NONE || !view_knows_move(foes, slot))
            continue;
        const char *name = dex_name(DEX_MOVE, move);
        /* TRANSLATORS: Before the moves that the foe has shown; at most 12 columns. */
        const char *lead = rows == 0 ? _("Foe has:") : ",";
        rows = int_max(rows, 1);
        x += canvas_line(canvas, area_from(area, x, rows - 1), STYLE_HINT, lead) + 1;
        if (x + display_columns(name) >= area.columns) {
            x = 0;
            rows++;
        }
        x += canvas_line(canvas, area_from(area, x, rows - 1),
                         card_type_style(move_table[move].type), name);
    }
    return rows;
}

/* On the area's last row, which it takes from it. */
static void draw_odds(struct canvas *canvas, struct area *area, const char *label, int permille) {
    if (area->rows <= 0)
        return;
    int y = area->y + --area->rows;
    canvas_text(canvas, area->x, y, COLUMNS - CHANCE_COLUMNS - 1, STYLE_HINT, label);
    figure_chance(canvas, area->x + COLUMNS - CHANCE_COLUMNS, y, STYLE_TEXT, permille, true);
}

void outlook_draw(struct ui *ui, struct order order) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct area middle = area_from(arena_middle(ui), 0, 1);
    if (battle_check_order(battle, view->side, order) == VETO_NONE)
        draw_first(ui, area_row(middle, 0), order);
    struct area area = area_from(middle, (middle.columns - COLUMNS) / 2, 1);
    area = area_from(area, 0,
                     draw_shown_moves(&ui->canvas, area, &battle->teams[other_side(view->side)]));

    if (battle->kind == BATTLE_KIND_WILD &&
        send_would_be_taken(ui, (struct command){.kind = COMMAND_FLEE}))
        /* TRANSLATORS: Beside the chance of running away. */
        draw_odds(&ui->canvas, &area, _("Escape chance"), forecast_escape_permille(battle));
    int balls[ITEM_COUNT];
    int count = int_min(ball_picker_list(view, balls), int_min(BALLS_SHOWN, area.rows));
    for (int i = count - 1; i >= 0; i--)
        if (send_would_be_taken(ui, (struct command){COMMAND_USE, {balls[i]}}))
            draw_odds(&ui->canvas, &area, dex_name(DEX_ITEM, balls[i]),
                      forecast_catch_permille(battle, balls[i]));
}

/* level_view.c - a level and its status. */
#include "ui/widgets/level_view.h"

#include "text/display.h"
#include "text/translate.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/status_row.h"
#include <string.h>

enum { GAP = 2, ENERGY_BAR_COLUMNS = 10, LOW_ENERGY = 34 };

/* Returns the columns used. */
static int draw_energy(struct canvas *canvas, struct area row, int energy) {
    int filled = (energy * ENERGY_BAR_COLUMNS + LEVEL_FULL_ENERGY - 1) / LEVEL_FULL_ENERGY;
    enum style style = energy <= LOW_ENERGY         ? STYLE_DANGER
                       : energy < LEVEL_FULL_ENERGY ? STYLE_WARNING
                                                    : STYLE_GOOD;
    int x = 1 + canvas_line_format(canvas, row, STYLE_STATUS, _("Energy: %d"), energy);
    canvas_fill(canvas, area_part(row, x, 0, ENERGY_BAR_COLUMNS, 1), STYLE_HINT, '-');
    canvas_fill(canvas, area_part(row, x, 0, filled, 1), style, '|');
    return x + ENERGY_BAR_COLUMNS;
}

static void draw_status(struct canvas *canvas, struct area row, const struct level_state *state) {
    canvas_clear_rows(canvas, row);
    int x = GAP + canvas_line_format(canvas, row, STYLE_STATUS, _("Score: %d"), state->score);
    x += GAP + canvas_line_format(canvas, area_from(row, x, 0), STYLE_STATUS, _("Lives: %d"),
                                  state->lives);
    x += GAP + draw_energy(canvas, area_from(row, x, 0), state->energy);
    canvas_right(canvas, area_from(row, x, 0), STYLE_TITLE, level_text(state->level->name));
}

const char *level_view_goal(const struct level_state *state) {
    /* Without an exit only the script knows how the level is won. */
    if (level_state_exit_is_open(state) && !memchr(state->level->glyphs, GLYPH_EXIT, GRID_CELLS))
        return "";
    if (level_state_exit_is_open(state))
        return _("Reach the exit (>).");
    if (state->dots_left == 0)
        return "";
    return state->level->goal == GOAL_BOTH ? _("Collect every dot, then reach the exit (>).")
                                           : _("Collect every dot.");
}

void level_view_draw_field(struct ui *ui) {
    const struct game *game = ui_game(ui);
    field_view_draw_level(&ui->canvas, ui->layout.field.map, &game->level_state, &game->field);
    draw_status(&ui->canvas, ui->layout.field.status, &game->level_state);
}

void level_view_draw(struct ui *ui) {
    const struct game *game = ui_game(ui);
    bool real_time = game_is_in_real_time(game);
    message_line_draw(&ui->message, &ui->canvas, ui->layout.field.message);
    if (message_line_is_empty(&ui->message) && game->phase == PHASE_LEVEL)
        canvas_line(&ui->canvas, ui->layout.field.message, STYLE_HINT,
                    level_view_goal(&game->level_state));
    level_view_draw_field(ui);
    if (game->phase != PHASE_LEVEL) {
        status_row_draw(ui, HINTS({ACTION_HELP, _("help")}));
        return;
    }
    status_row_draw(
        ui, HINTS({ACTION_HELP, _("help")},
                  {real_time ? ACTION_PAUSE : ACTION_REST, real_time ? _("pause") : _("rest")},
                  {ACTION_BACK, _("give up")}));
}

/* level.c - playing a level, in real time or in turns. */
#include "store/clock.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/step_queue.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { GAP = 2, ENERGY_BAR_COLUMNS = 10, LOW_ENERGY = 34 };

static int draw_energy(struct canvas *canvas, int x, int energy) {
    int filled = (energy * ENERGY_BAR_COLUMNS + LEVEL_FULL_ENERGY - 1) / LEVEL_FULL_ENERGY;
    enum style style = energy <= LOW_ENERGY         ? STYLE_DANGER
                       : energy < LEVEL_FULL_ENERGY ? STYLE_WARNING
                                                    : STYLE_GOOD;
    x += canvas_format(canvas, x, STATUS_ROW, SCREEN_COLUMNS - x, STYLE_STATUS, _("Energy: %d"),
                       energy);
    canvas_fill(canvas, (struct area){x + 1, STATUS_ROW, ENERGY_BAR_COLUMNS, 1}, STYLE_HINT, '-');
    canvas_fill(canvas, (struct area){x + 1, STATUS_ROW, filled, 1}, style, '|');
    return x + 1 + ENERGY_BAR_COLUMNS;
}

static void draw_status(struct canvas *canvas, const struct level_state *state) {
    canvas_clear_row(canvas, STATUS_ROW);
    int x = GAP + canvas_format(canvas, 0, STATUS_ROW, SCREEN_COLUMNS, STYLE_STATUS, _("Score: %d"),
                                state->score);
    x += GAP + canvas_format(canvas, x, STATUS_ROW, SCREEN_COLUMNS - x, STYLE_STATUS,
                             _("Lives: %d"), state->lives);
    x = GAP + draw_energy(canvas, x, state->energy);
    const char *name = level_text(state->level->name);
    x = int_max(x, SCREEN_COLUMNS - display_columns(name));
    canvas_text(canvas, x, STATUS_ROW, SCREEN_COLUMNS - x, STYLE_TITLE, name);
}

const char *level_goal_text(const struct level_state *state) {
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

void level_draw_field(struct ui *ui) {
    field_view_draw_level(&ui->canvas, &ui->game->level_state, &ui->game->field);
    draw_status(&ui->canvas, &ui->game->level_state);
}

void level_draw(struct ui *ui) {
    const struct game *game = ui->game;
    bool real_time = game_is_in_real_time(game);
    ui_draw_message(ui);
    if (!ui->message[0] && game->phase == PHASE_LEVEL)
        canvas_text(&ui->canvas, 0, MESSAGE_ROW, COLS, STYLE_HINT,
                    level_goal_text(&game->level_state));
    level_draw_field(ui);
    if (game->phase != PHASE_LEVEL) {
        status_draw_seed(ui, HINTS({ACTION_HELP, _("help")}));
        return;
    }
    status_draw_seed(
        ui, HINTS({ACTION_HELP, _("help")},
                  {real_time ? ACTION_PAUSE : ACTION_REST, real_time ? _("pause") : _("rest")},
                  {ACTION_BACK, _("give up")}));
}

static void draw_paused(struct ui *ui) {
    level_draw(ui);
    page_dialog(ui, _("Paused"), (const char *const[]){NULL},
                HINTS({ACTION_PAUSE, _("go on")}, {ACTION_BACK, _("give up")}));
}

static void act_paused(struct ui *ui, enum action action) {
    if (action == ACTION_PAUSE)
        ui_close(ui);
    else if (action == ACTION_BACK)
        session_leave(ui);
}

static const struct screen paused_screen = {
    .context = CONTEXT_LEVEL, .draw = draw_paused, .act = act_paused};

static void act(struct ui *ui, enum action action) {
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (action == ACTION_BACK) {
        session_leave(ui);
    } else if (action == ACTION_PAUSE) {
        ui_open(ui, &paused_screen, NULL);
    } else if (!game_is_in_real_time(ui->game)) {
        if (!session_walk(ui, action))
            session_command(ui, (struct command){.kind = COMMAND_REST});
    } else if (session_direction(action, &direction, &run)) {
        step_queue_press(ui, direction, run);
    } else {
        ui->step_queue = (struct step_queue){0};
    }
}

static int64_t interval_ns(const struct ui *ui) {
    return game_is_in_real_time(ui->game) ? NS_PER_SECOND / FIELD_TICKS_PER_SECOND : 0;
}

const struct screen level_screen = {.context = CONTEXT_LEVEL,
                                    .overdraws = true,
                                    .draw = level_draw,
                                    .act = act,
                                    .interval_ns = interval_ns,
                                    .tick = step_queue_tick};

void level_pause_real_time(struct ui *ui) {
    if (ui_screen(ui) == &level_screen && game_is_in_real_time(ui->game))
        act(ui, ACTION_PAUSE);
}

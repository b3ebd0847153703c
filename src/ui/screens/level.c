/* level.c - playing a level, in real time or in turns. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/level.h"

#include "store/clock.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/send.h"
#include "ui/step_queue.h"
#include "ui/steps.h"
#include "ui/widgets/level_view.h"
#include "ui/widgets/page.h"

static void draw_paused(struct ui *ui) {
    level_view_draw(ui);
    page_dialog(ui, _("Paused"), (const char *const[]){NULL},
                HINTS({ACTION_PAUSE, _("go on")}, {ACTION_BACK, _("give up")}));
}

static void act_paused(struct ui *ui, enum action action) {
    if (action == ACTION_PAUSE)
        ui_close(ui);
    else if (action == ACTION_BACK)
        launcher_leave(ui);
}

static const struct screen paused_screen = {
    .context = CONTEXT_LEVEL, .draw = draw_paused, .act = act_paused};

static void stand_still(void *state) { *(struct step_queue *)state = (struct step_queue){0}; }

static void act(struct ui *ui, enum action action) {
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (action == ACTION_BACK) {
        launcher_leave(ui);
    } else if (action == ACTION_PAUSE) {
        ui_open(ui, &paused_screen);
    } else if (!game_is_in_real_time(ui_game(ui))) {
        if (!steps_walk(ui, action))
            send_command(ui, (struct command){.kind = COMMAND_REST});
    } else if (steps_direction(action, &direction, &run)) {
        step_queue_press(ui_state(ui), ui, direction, run);
    } else {
        stand_still(ui_state(ui));
    }
}

static int64_t interval_ns(const struct ui *ui) {
    return game_is_in_real_time(ui_game(ui)) ? NS_PER_SECOND / FIELD_TICKS_PER_SECOND : 0;
}

static void tick(struct ui *ui) { step_queue_tick(ui_state(ui), ui); }

const struct screen level_screen = {.context = CONTEXT_LEVEL,
                                    .state_size = sizeof(struct step_queue),
                                    .overdraws = true,
                                    .draw = level_view_draw,
                                    .act = act,
                                    .interval_ns = interval_ns,
                                    .tick = tick,
                                    .cover = stand_still};

void level_pause_real_time(struct ui *ui) {
    if (ui_screen(ui) == &level_screen && game_is_in_real_time(ui_game(ui)))
        act(ui, ACTION_PAUSE);
}

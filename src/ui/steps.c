/* steps.c - the step and run keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/steps.h"

#include "game/level_play.h"
#include "game/walk.h"
#include "ui/send.h"

bool steps_direction(enum action action, enum direction *direction, bool *run) {
    if (action < ACTION_UP || action > ACTION_RUN_UP_LEFT)
        return false;
    *run = action >= ACTION_RUN_UP;
    *direction = (enum direction)(action - (*run ? ACTION_RUN_UP : ACTION_UP));
    return true;
}

static bool should_run_on(const struct game *game, struct point from, enum direction direction) {
    const struct field *field = &game->field;
    if (!point_equal(field->player.at, point_step(from, direction)))
        return false;
    return game->phase == PHASE_WALK
               ? !walk_is_worth_a_look(field, from)
               : game->phase == PHASE_LEVEL && !level_play_is_worth_a_look(game);
}

bool steps_walk(struct ui *ui, enum action action) {
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (!steps_direction(action, &direction, &run))
        return false;
    struct point from;
    do
        from = ui_game(ui)->field.player.at;
    while (send_command(ui, command_step(direction)) == REFUSAL_NONE && run &&
           ui->session.play->events.count == 0 && should_run_on(ui_game(ui), from, direction));
    return true;
}

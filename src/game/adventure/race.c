/* race.c - the time that the player spends, in which the rival gains. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/race.h"

#include "game/adventure/ranks.h"
#include "world/world.h"

static int flight_steps(const struct adventure *adventure, int map_index) {
    struct point to = adventure->archive->maps[map_index].map;
    return TAKE_OFF_STEPS + FLIGHT_STEPS_PER_MAP * world_distance(adventure->player.map, to);
}

int race_price(const struct game *game, struct command command) {
    if (command.kind == COMMAND_STEP || command.kind == COMMAND_REST)
        return 1;
    if (command.kind == COMMAND_GO_ON && game->phase == PHASE_BATTLE_END)
        return BATTLE_STEPS;
    if (!race_is_on(game))
        return 0;
    if (command.kind == COMMAND_FLY)
        return flight_steps(&game->adventure, command.arguments[0]);
    int slower = ranks_amount(&game->setup.variant, RANK_SLOWER_HEALING);
    return command.kind == COMMAND_HEAL ? HEALING_STEPS * (100 + slower) / 100 : 0;
}

void race_pass_time(struct adventure *adventure, int steps) {
    int *time = &adventure->rival.time;
    *time = int_clamp(*time + steps, -RIVAL_TIME_MAX, RIVAL_TIME_MAX);
}

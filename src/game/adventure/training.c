/* training.c - lasting changes to a creature: effort, a nature, the other ability. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/training.h"

#include "base/arith.h"
#include "battle/growth.h"

int training_room(const struct creature *creature, int stat) {
    int left = EV_TOTAL_MAX;
    for (int other = 0; other < STAT_COUNT; other++)
        left -= creature->evs[other];
    return int_clamp(left, 0, EV_MAX - creature->evs[stat]);
}

struct creature training_result(const struct creature *creature, struct reward reward) {
    const uint8_t *abilities = creature_abilities(creature);
    struct creature trained = *creature;
    if (reward.kind == REWARD_NATURE)
        trained.nature = reward.which;
    if (reward.kind == REWARD_ABILITY && abilities[1] != ABILITY_NONE)
        trained.ability = abilities[creature->ability == abilities[0]];
    if (reward.kind == REWARD_EFFORT || reward.kind == REWARD_CAMP)
        trained.evs[reward.which] +=
            (uint8_t)int_min(reward.amount, training_room(creature, reward.which));
    creature_update_stats(&trained);
    return trained;
}

/* drill.c - training a foe's creature: the best moves that it could have, and its part in a plan.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/drill.h"

#include "game/adventure/moveset.h"

#include <string.h>

/* A machine is fair if its move has at most this power for each level. */
enum { POWER_PER_LEVEL = 3, POWER_IN_EFFECT = 70 };

struct repertoire {
    int count;
    uint16_t moves[LESSONS_MAX + ITEM_COUNT];
};

/* Toxic counts as a strong attack, since a young team has no answer to it. */
static int power_of(int move) {
    const struct move *row = &move_table[move];
    bool lies_in_effect = move_is_damaging(move) || row->ailment == AILMENT_TOXIC;
    return row->power == 0 && lies_in_effect ? POWER_IN_EFFECT : row->power;
}

static struct repertoire repertoire_of(const struct creature *creature) {
    struct repertoire all;
    int species = creature->species, level = creature->level;
    all.count = species_moves_by_level(creature_tutor(creature), level, all.moves);
    for (int item = ITEM_TM01; item_table[item].kind == ITEM_KIND_MACHINE; item++) {
        uint16_t move = item_table[item].amount;
        if (species_can_use_machine(species, item) && power_of(move) <= POWER_PER_LEVEL * level)
            all.moves[all.count++] = move;
    }
    return all;
}

static int first_learnable(const uint16_t wanted[PLAN_MOVES], const struct repertoire *all) {
    for (int i = 0; i < PLAN_MOVES; i++)
        for (int j = 0; j < all->count; j++)
            if (all->moves[j] == wanted[i])
                return wanted[i];
    return MOVE_NONE;
}

static int ability_for(const struct plan *plan, const struct creature *creature) {
    const uint8_t *own = creature_abilities(creature);
    for (int i = 0; i < PLAN_ABILITIES; i++)
        if (plan->abilities[i] == own[0] || plan->abilities[i] == own[1])
            return plan->abilities[i];
    return ABILITY_NONE;
}

int drill_fit(const struct plan *plan, const struct creature *creature) {
    struct repertoire all = repertoire_of(creature);
    return 3 * (first_learnable(plan->openers, &all) != MOVE_NONE) +
           (first_learnable(plan->finishers, &all) != MOVE_NONE) +
           (ability_for(plan, creature) != ABILITY_NONE);
}

static void learn_part(struct creature *creature, const struct plan *plan,
                       const struct repertoire *all) {
    const int moves[] = {first_learnable(plan->openers, all),
                         first_learnable(plan->finishers, all)};
    for (int i = 0; i < COUNT_OF(moves); i++)
        if (moves[i] != MOVE_NONE)
            creature_learn(creature, moves[i]);
    int ability = ability_for(plan, creature);
    if (ability != ABILITY_NONE)
        creature->ability = (uint8_t)ability;
}

/* Into an empty slot. False if it knows all that it can. */
static bool learn_best(struct creature *creature, const struct repertoire *all) {
    int best = MOVE_NONE;
    for (int i = 0, most = -1; i < all->count; i++) {
        struct creature taught = *creature;
        int worth = creature_learn(&taught, all->moves[i]) ? moveset_worth(&taught) : -1;
        if (worth > most) {
            most = worth;
            best = all->moves[i];
        }
    }
    return best != MOVE_NONE && creature_learn(creature, best);
}

void drill_creature(struct creature *creature, const struct plan *plan) {
    memset(creature->ivs, IV_MAX, sizeof creature->ivs);
    creature_update_stats(creature);
    struct repertoire all = repertoire_of(creature);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(creature, slot, MOVE_NONE);
    if (plan)
        learn_part(creature, plan, &all);
    while (learn_best(creature, &all))
        continue;
}

/* starter_costs.c - measures each family as a starter, and prints starter_costs.def.
 *
 * At each of a run's stages the family, in the form and with the moves that it has by then, duels
 * the same field of trainers' creatures. In every second duel it has the best machines of
 * that level as well. Its cost follows the share that it wins. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/duel.h"
#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/drill.h"
#include "game/adventure/moveset.h"
#include "game/adventure/recruiting.h"
#include "game/adventure/starters.h"

#include <stdio.h>

enum { DUELS_PER_STAGE = 300, STONE_LEVEL = 28 };

/* A lone starter's first battles, and the level cap at each leader and at the League. */
static const int stages[] = {8, 15, 23, 31, 39, 47};

/* The least share of wins, in thousandths, for a cost of 2, 3 and so on up to the budget. */
static const int steps[] = {380, 500, 590, 660, 720, 760, 790, 815, 835};

static void learn_if_better(struct creature *creature, int move) {
    struct creature best = *creature;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        struct creature taught = *creature;
        creature_set_move(&taught, slot, move);
        if (moveset_worth(&taught) > moveset_worth(&best))
            best = taught;
    }
    if (!creature_learn(creature, move))
        *creature = best;
}

static int next_form(const struct creature *creature) {
    int into = growth_evolution(creature, ITEM_NONE);
    const struct evolution *first = species_next_evolution(creature->species, NULL);
    bool by_stone = first && first->way == EVOLVE_BY_ITEM && creature->level >= STONE_LEVEL;
    return into == SPECIES_NONE && by_stone ? first->into : into;
}

static void raise_to(struct creature *creature, int level) {
    while (creature->level < level) {
        creature->level++;
        creature_update_stats(creature);
        if (next_form(creature) != SPECIES_NONE)
            growth_evolve(creature, next_form(creature));
        uint16_t moves[LESSONS_MAX];
        for (int i = 0, count = growth_new_moves(creature, 0, moves); i < count; i++)
            learn_if_better(creature, moves[i]);
    }
    creature_restore(creature);
}

static struct creature field[COUNT_OF(stages)][DUELS_PER_STAGE];

static void draw_field(void) {
    struct rng rng = {1};
    for (int stage = 0; stage < COUNT_OF(stages); stage++) {
        struct recipe recipe = {
            .types = ANY_TYPE, .count = 1, .level = stages[stage], .auditions = 2};
        for (int i = 0; i < DUELS_PER_STAGE; i++)
            field[stage][i] = recruiting_lineup(recipe, &rng).members[0];
    }
}

static int permille_won(int species) {
    struct creature starter = creature_standard(species, STARTER_LEVEL);
    creature_learn_latest_moves(&starter);
    starters_arm(&starter);
    struct rng rng = {2};
    struct duel_tally tally = {0};
    for (int stage = 0; stage < COUNT_OF(stages); stage++) {
        raise_to(&starter, stages[stage]);
        struct creature taught = starter;
        drill_creature(&taught, NULL);
        for (int i = 0; i < DUELS_PER_STAGE; i++) {
            struct duel duel = {.parties = {{i % 2 ? &taught : &starter, 1}, {&field[stage][i], 1}},
                                .skills = {SKILL_TRAINER, SKILL_TRAINER}};
            duel_play(&duel, &rng, &tally);
        }
    }
    return (int)(1000 * tally.first_wins / tally.battles);
}

int main(void) {
    static const char *const ids[SPECIES_COUNT] = {
#define SPECIES(id, ...) [SPECIES_##id] = #id,
#include "data/dex/species.def"
#undef SPECIES
    };
    draw_field();
    puts("/* starter_costs.def - id, cost, and the duels in a thousand that the family wins.\n"
         " * Written by `make starter-costs`; do not edit. */\n"
         "/* SPDX-License-Identifier: GPL-3.0-or-later */");
    for (int species = 1; species < SPECIES_COUNT; species++) {
        if (species_table[species].evolves_from)
            continue;
        int won = permille_won(species), cost = 1;
        for (int i = 0; i < COUNT_OF(steps); i++)
            cost += won >= steps[i];
        printf("STARTER(%s, %d, %d)\n", ids[species], cost, won);
    }
    return 0;
}

/* recruiting.c - putting a foe's team together. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/recruiting.h"

#include "game/adventure/drill.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/wildlife.h"

enum {
    /* Below this a starter may have only Normal moves, which cannot touch a Ghost. */
    FIRST_GHOST_LEVEL = 9,
    /* In base stat points, for each point of drill_fit. */
    MERIT_OF_FITTING = 40,
};

static bool is_candidate(int species, int types, int level) {
    const struct species *row = &species_table[species];
    if (level < FIRST_GHOST_LEVEL && species_has_type(species, TYPE_GHOST))
        return false;
    return !row->legendary && ((unsigned)types & species_type_set(species)) &&
           wildlife_suits_level(species, level) && !wildlife_is_outgrown(species, level);
}

/* A second of the same species loses every audition. */
static int merit(struct recipe recipe, int species, const struct lineup *lineup) {
    for (int i = 0; i < lineup->count; i++)
        if (lineup->members[i].species == species)
            return 0;
    struct creature candidate = {
        .species = (uint16_t)species, .level = (uint8_t)recipe.level, .shuffle = recipe.shuffle};
    int fit = recipe.plan ? drill_fit(recipe.plan, &candidate) : 0;
    return species_stat_total(species) + MERIT_OF_FITTING * fit;
}

static int audition(struct recipe recipe, int level, const struct lineup *lineup, struct rng *rng) {
    uint16_t candidates[SPECIES_COUNT];
    int count = 0;
    for (; count == 0; level++)
        for (int species = 1; species < SPECIES_COUNT; species++)
            if (is_candidate(species, recipe.types, level))
                candidates[count++] = (uint16_t)species;
    int best = candidates[rng_below(rng, count)];
    for (int i = 1; i < recipe.auditions; i++) {
        int species = candidates[rng_below(rng, count)];
        if (merit(recipe, species, lineup) > merit(recipe, best, lineup))
            best = species;
    }
    return best;
}

int recruiting_team_size(struct recipe recipe) { return int_clamp(recipe.count, 1, PARTY_MAX); }

int recruiting_level(struct recipe recipe, bool is_ace) {
    return int_clamp(recipe.level - (is_ace ? 0 : recipe.ace_lead), 2, CREATURE_LEVEL_MAX);
}

/* The plan's items go round, each to a member that it does something for. */
static int pick_item(struct recipe recipe, struct party_view team, int member, struct rng *rng) {
    const struct creature *creature = &team.members[member];
    int turn = team.count - 1 - member;
    int item = recipe.plan && turn < PLAN_ITEMS ? recipe.plan->items[turn] : ITEM_NONE;
    if (item_worth(creature, item) > 0 && item_table[item].price <= recipe.dearest)
        return item;
    return item_worth_pick(creature, recipe.dearest, team, rng);
}

void recruiting_prepare(struct creature *creature, struct recipe recipe) {
    creature_shuffle(creature, recipe.shuffle);
    if (recipe.drilled)
        drill_creature(creature, recipe.plan);
}

struct lineup recruiting_lineup(struct recipe recipe, struct rng *rng) {
    struct lineup lineup = {0};
    for (int count = recruiting_team_size(recipe); lineup.count < count; lineup.count++) {
        bool is_ace = lineup.count + 1 == count;
        int level = recruiting_level(recipe, is_ace);
        int species = audition(recipe, level, &lineup, rng);
        lineup.members[lineup.count] = creature_make(species, level, rng);
        recruiting_prepare(&lineup.members[lineup.count], recipe);
    }
    struct party_view team = {lineup.members, lineup.count};
    for (int member = team.count - 1; member >= int_max(team.count - recipe.holders, 0); member--)
        lineup.members[member].item = (uint8_t)pick_item(recipe, team, member, rng);
    return lineup;
}

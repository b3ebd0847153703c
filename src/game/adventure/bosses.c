/* bosses.c - the plan and the charm of each leader and member of the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/bosses.h"

#include "base/markers.h"

enum {
    /* How much likelier than any other a charm is, if it goes with the plan. */
    FAMILY_WEIGHT = 4,
    OWN_CHARM_WEIGHT = 20,
};

#define TYPE(name) (1 << TYPE_##name)
const struct plan plan_table[PLAN_COUNT] = {
#define PLAN(id, ...) [PLAN_##id] = {__VA_ARGS__},
#include "game/adventure/plans.def"
#undef PLAN
};
#undef TYPE

const uint8_t gym_types[GYM_COUNT] = {TYPE_ROCK,    TYPE_WATER, TYPE_ELECTRIC, TYPE_GRASS,
                                      TYPE_PSYCHIC, TYPE_FIRE,  TYPE_ICE,      TYPE_GHOST};
const uint8_t elite_types[LEAGUE_BATTLES - 1] = {TYPE_FIGHTING, TYPE_DARK, TYPE_STEEL, TYPE_DRAGON};

/* The bosses are numbered by gym, and then by battle of the League. */
static int types_of(int number) {
    if (number < GYM_COUNT)
        return 1 << gym_types[number];
    int battle = number - GYM_COUNT;
    return battle < COUNT_OF(elite_types) ? 1 << elite_types[battle] : ANY_TYPE;
}

static const struct plan *draw_plan(int types, struct rng *rng) {
    const struct plan *chosen = plan_table;
    for (int plan = 0, count = 0; plan < PLAN_COUNT; plan++)
        if (plan_table[plan].types & types && rng_chance(rng, 1, ++count))
            chosen = &plan_table[plan];
    return chosen;
}

/* A charm that brings weather would spoil any plan but its own. */
static int charm_weight(int charm, const struct plan *plan) {
    const struct charm *row = &charm_table[charm];
    if (charm == plan->charm)
        return OWN_CHARM_WEIGHT;
    if (!(row->traits & CHARM_SUITS_BOSSES) || row->family == FAMILY_WEATHER)
        return 0;
    return row->family == plan->family ? FAMILY_WEIGHT : 1;
}

static int draw_charm(const struct plan *plan, const bool taken[CHARM_COUNT], struct rng *rng) {
    int chosen = CHARM_NONE;
    for (int charm = CHARM_NONE + 1, total = 0; charm < CHARM_COUNT; charm++) {
        int weight = taken[charm] ? 0 : charm_weight(charm, plan);
        total += weight;
        if (weight > 0 && rng_chance(rng, weight, total))
            chosen = charm;
    }
    return chosen;
}

void bosses_add_charm(const struct plan *plan, struct charms *charms, struct rng *rng) {
    bool taken[CHARM_COUNT] = {false};
    for (int i = 0; i < charms->count; i++)
        taken[charms->list[i]] = true;
    if (charms->count < CHARMS_MAX)
        charms_add(charms, draw_charm(plan, taken, rng));
}

struct boss bosses_get(uint64_t seed, struct opponent opponent) {
    int wanted = opponent.which + (opponent.kind == OPPONENT_ELITE ? GYM_COUNT : 0);
    struct rng rng = rng_stream(seed, RNG_BOSSES, 0, 0);
    bool taken[CHARM_COUNT] = {false};
    struct boss boss = {0};
    for (int number = 0; number <= wanted; number++) {
        boss.plan = draw_plan(types_of(number), &rng);
        boss.charm = draw_charm(boss.plan, taken, &rng);
        taken[boss.charm] = true;
    }
    return boss;
}

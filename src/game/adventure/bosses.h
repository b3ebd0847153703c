/* bosses.h - the plan and the charm of each leader and member of the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_BOSSES_H
#define POKEROGUEC_GAME_ADVENTURE_BOSSES_H
#include "dex/charms.h"
#include "game/adventure/state.h"

enum plan_id {
#define PLAN(id, ...) PLAN_##id,
#include "game/adventure/plans.def"
#undef PLAN
    PLAN_COUNT
};

enum { ANY_TYPE = (1 << TYPE_COUNT) - 1 };
enum { PLAN_MOVES = 5, PLAN_ABILITIES = 3, PLAN_ITEMS = 3 };

/* Each list is in order of preference, and may be left short. */
struct plan {
    const char *name; /* untranslated */
    int types;        /* a bit for each type of boss that may follow it */
    uint8_t family;   /* of the charms that go with it */
    uint8_t charm;    /* one that goes with no other plan, or CHARM_NONE */
    /* A member knows the first of each that it can learn. */
    uint16_t openers[PLAN_MOVES];
    uint16_t finishers[PLAN_MOVES];
    uint8_t abilities[PLAN_ABILITIES];
    uint8_t items[PLAN_ITEMS];
};

extern const struct plan plan_table[PLAN_COUNT];

/* By gym, in the order of their level files, and by battle of the League but the last. */
extern const uint8_t gym_types[GYM_COUNT];
extern const uint8_t elite_types[LEAGUE_BATTLES - 1];

struct boss {
    const struct plan *plan;
    int charm;
};

static inline bool opponent_is_boss(struct opponent opponent) {
    return opponent.kind == OPPONENT_LEADER || opponent.kind == OPPONENT_ELITE;
}

/* No two bosses of a seed have the same charm. */
struct boss bosses_get(uint64_t seed, struct opponent opponent);
/* One more that goes with the plan, if there is room. */
void bosses_add_charm(const struct plan *plan, struct charms *charms, struct rng *rng);

#endif

/* rival_state.h - what a run remembers of the rival. Saves hold every number named here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RIVAL_STATE_H
#define POKEROGUEC_GAME_ADVENTURE_RIVAL_STATE_H
#include "base/events.h"
#include "game/adventure/traveller.h"

enum { RIVAL_BENCH_MAX = 3, RIVAL_TIME_MAX = 1000000 };

/* What the rival does on each map, in this order, leaving out what the map has no call for. */
enum rival_task {
    RIVAL_TASK_CATCH,
    RIVAL_TASK_TRAIN,
    RIVAL_TASK_CACHE,
    RIVAL_TASK_GYM,
    RIVAL_TASK_HEAL,
    RIVAL_TASK_MOVE_ON,
};
enum { RIVAL_TASK_COUNT = RIVAL_TASK_MOVE_ON + 1 };

enum rival_event {
    EVENT_RIVAL_SETS_OUT = EVENTS_OF_RIVAL, /* what: the starter */
    EVENT_RIVAL_RACES,                      /* on first leaving home */
    EVENT_RIVAL_CAUGHT,                     /* what: the species */
    EVENT_RIVAL_LOOTED,                     /* amount, after: maps east and south of the player */
    EVENT_RIVAL_BADGE,     /* what: the gym; amount: badges; after: whether before the player */
    EVENT_RIVAL_LEFT,      /* the player's map. what: the site that is the goal */
    EVENT_RIVAL_AT_LEAGUE, /* amount: badges */
};

static inline bool event_is_of_rival(struct event event) {
    return event.kind >= EVENT_RIVAL_SETS_OUT && event.kind <= EVENT_RIVAL_AT_LEAGUE;
}

struct rival {
    struct traveller self; /* the starter is the first of the party */
    struct point cell;     /* on the map; only roughly, away from the player */
    struct rng rng;
    uint8_t task;
    int time; /* in steps, not yet spent on a task */
    int bench_count;
    struct creature bench[RIVAL_BENCH_MAX];
    uint16_t seen[PARTY_MAX];  /* the player's species, the latest first; then SPECIES_NONE */
    uint8_t badges_for_battle; /* that the player must have before the two battle again */
};

#endif

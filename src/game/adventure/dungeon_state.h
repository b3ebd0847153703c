/* dungeon_state.h - what an adventure keeps of its gyms and landmarks. Saves hold these numbers. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DUNGEON_STATE_H
#define POKEROGUEC_GAME_ADVENTURE_DUNGEON_STATE_H
#include "base/events.h"
#include "level/level.h"

enum {
    DUNGEON_FLOORS_MAX = 3,
    DUNGEON_STOCK_MAX = 32,             /* trainers, creatures and finds on one floor */
    DUNGEON_LEGEND = DUNGEON_STOCK_MAX, /* as a foe */
};

enum dungeon_event {
    EVENT_LANDMARK_ENTERED = EVENTS_OF_DUNGEONS,
    EVENT_WAY_OPENED, /* what: the species that did it */
};

/* The League's hall counts as a gym. */
enum dungeon_kind { DUNGEON_NONE, DUNGEON_GYM, DUNGEON_LANDMARK };

/* Where the player is, if not on a map. */
struct dungeon {
    uint8_t kind; /* enum dungeon_kind */
    uint8_t foe;  /* in a battle: which of the floor's stock, or DUNGEON_LEGEND */
};

/* What has been done in the dungeons of one map. Each `taken` has a bit for each of a floor's
 * stock. */
struct dungeon_progress {
    uint32_t taken_in_gym;
    uint32_t taken[DUNGEON_FLOORS_MAX];
    uint8_t floor; /* the landmark's deepest so far, where the player comes in again */
    bool finished;
};

/* The floor last entered. The archive holds its text, so that a run outlives changes to it. */
struct dungeon_floor {
    struct level *level;
    uint8_t mirror;
};

#endif

/* level_state.h - a level being played on a field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_LEVEL_STATE_H
#define POKEROGUEC_FIELD_LEVEL_STATE_H
#include "base/events.h"
#include "field/field.h"
#include "level/level.h"

enum {
    LEVEL_FULL_ENERGY = 100,
    LEVEL_DOT_POINTS = 10,
    LEVEL_BONUS_POINTS = 50,
    /* Sums that a script makes stop at these. */
    LEVEL_EARNED_LIVES_MAX = 999,
    LEVEL_SUM_MAX = 2000000000,
};

enum level_event {
    EVENT_SAID = EVENTS_OF_FIELD, /* what: the index of the level's action */
    EVENT_HIT,                    /* amount: damage; after: energy */
    EVENT_LIFE_LOST,              /* after: lives */
    EVENT_EXIT_SHUT,              /* amount: dots left */
};

/* Saves hold these numbers. */
enum level_outcome { LEVEL_RUNNING, LEVEL_CLEARED, LEVEL_LOST };

enum { LEVEL_NO_CRATE = -1 };

struct crate {
    struct point at;
    uint8_t mark;
    bool absent;
};

struct level_state {
    const struct level *level;
    uint8_t outcome; /* enum level_outcome */
    bool stepped;    /* in this tick */
    int score, lives, energy, dots_left;
    int64_t safe_until;
    uint64_t open_doors;                      /* a bit for each mark */
    int counters[LEVEL_COUNTERS_MAX];         /* a timer has the ticks that are left */
    struct crate crates[LEVEL_CRATES_MAX];    /* in the order of the map */
    uint8_t spent[LEVEL_RULES_MAX];           /* whether each `once` rule has run */
    uint8_t present[GRID_HEIGHT][GRID_WIDTH]; /* whether each dot or mark is still there */
};

struct level_entry {
    int score, lives;
    bool turn_based; /* whatever the level's own pace */
    struct rng rng;
};

/* Sets up both the level state and the field. The level must outlive them. */
void level_state_start(struct level_state *state, struct field *field, const struct level *level,
                       struct level_entry entry, struct events *events);

/* False in real time from a step until the next tick, and during a slide. */
bool level_state_awaits_step(const struct level_state *state, const struct field *field);
/* Whether the ground allows it, or would once a crate has been pushed. */
bool level_state_can_step(const struct level_state *state, const struct field *field,
                          enum direction direction);
/* The step must be possible. */
void level_state_step(struct level_state *state, struct field *field, enum direction direction,
                      struct events *events);
/* Lets a tick or a turn go by. */
void level_state_wait(struct level_state *state, struct field *field, struct events *events);

/* What lies on a cell now: a dot, an exit, a mark that is no enemy, crate or open door, or
 * GLYPH_FLOOR. */
char level_state_glyph(const struct level_state *state, struct point cell);
/* The mark that lies there, if that is one; else NULL, as it is outside the level. */
const struct mark *level_state_mark(const struct level_state *state, struct point cell);
/* The index of the crate on a cell, or LEVEL_NO_CRATE. */
int level_state_crate(const struct level_state *state, struct point cell);
/* A checksum of all that can be seen of the level, to tell whether it needs drawing again. */
uint32_t level_state_looks(const struct level_state *state, const struct field *field);
bool level_state_exit_is_open(const struct level_state *state);
static inline bool level_state_player_is_safe(const struct level_state *state,
                                              const struct field *field) {
    return field->now < state->safe_until;
}

/* Comes after the field's, with `level` already set. */
void level_state_codec(struct codec *codec, struct level_state *state, const struct field *field);

#endif

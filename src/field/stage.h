/* stage.h - a level being played on a field. */
#ifndef POKEROGUEC_FIELD_STAGE_H
#define POKEROGUEC_FIELD_STAGE_H
#include "base/events.h"
#include "field/field.h"
#include "level/level.h"

enum {
    STAGE_FULL_ENERGY = 100,
    STAGE_DOT_POINTS = 10,
    STAGE_BONUS_POINTS = 50,
    /* Sums that a script makes stop at these. */
    STAGE_LIVES_MAX = 999,
    STAGE_SUM_MAX = 2000000000,
};

enum stage_event {
    EVENT_SAID = EVENTS_OF_FIELD, /* what: the index of the level's action */
    EVENT_HIT,                    /* amount: damage; after: energy */
    EVENT_LIFE_LOST,              /* after: lives */
    EVENT_EXIT_SHUT,              /* amount: dots left */
};

/* Saves hold these numbers. */
enum stage_outcome { STAGE_RUNNING, STAGE_CLEARED, STAGE_LOST };

struct stage {
    const struct level *level;
    uint8_t outcome; /* enum stage_outcome */
    bool stepped;    /* in this tick */
    int score, lives, energy, dots_left;
    int64_t safe_until;
    uint64_t open_doors; /* a bit for each mark */
    int counters[LEVEL_COUNTERS_MAX];
    uint8_t spent[LEVEL_RULES_MAX];           /* whether each `once` rule has run */
    uint8_t present[GRID_HEIGHT][GRID_WIDTH]; /* whether each dot or mark is still there */
};

struct stage_entry {
    int score, lives;
    bool turn_based; /* whatever the level's own pace */
    struct rng rng;
};

/* Sets up both the stage and the field. The level must outlive them. */
void stage_start(struct stage *stage, struct field *field, const struct level *level,
                 struct stage_entry entry, struct events *events);

/* False in real time from a step until the next tick, and during a slide. */
bool stage_awaits_step(const struct stage *stage, const struct field *field);
/* The ground must allow the step. */
void stage_step(struct stage *stage, struct field *field, enum direction direction,
                struct events *events);
/* Lets a tick or a turn go by. */
void stage_wait(struct stage *stage, struct field *field, struct events *events);

/* What lies on a cell now: a dot, an exit, a mark that is no enemy or open door, or GLYPH_FLOOR. */
char stage_glyph(const struct stage *stage, struct point cell);
/* A checksum of all that can be seen of the level, to tell whether it needs drawing again. */
uint32_t stage_looks(const struct stage *stage, const struct field *field);
bool stage_exit_is_open(const struct stage *stage);
static inline bool stage_player_is_safe(const struct stage *stage, const struct field *field) {
    return field->now < stage->safe_until;
}

/* Comes after the field's, with `level` already set. */
void stage_codec(struct codec *codec, struct stage *stage, const struct field *field);

#endif

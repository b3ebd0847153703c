/* thing.h - what stands on a place, beside its trainers. Saves hold every number named here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_THING_H
#define POKEROGUEC_GAME_ADVENTURE_THING_H
#include "field/field.h"

enum thing_kind {
#define THING(id, ...) THING_##id,
#include "game/adventure/things.def"
#undef THING
};
enum {
    THING_KINDS = THING_ENCOUNTER + 1,
    THINGS_MAX = 24,
    /* The kind of the actor that is thing i of the list is ACTOR_THING + i. */
    ACTOR_THING = 100,
    LOOTED_MAX = 64,
};

/*          what                     amount   detail
 * wild     species                  level    the terrain that it keeps to
 * find     item                     count    enum obstacle
 * cache    the seed of its guard    -        enum guard_kind */
struct thing {
    uint8_t kind;    /* enum thing_kind */
    struct point at; /* 0,0 until it is given a cell; one that moves is where its actor is */
    uint16_t what;
    uint8_t amount, detail;
    uint8_t badges; /* it stays hidden until the player arrives with so many */
    bool visited;   /* the player has been up to it */
    bool gone;
};

/* A thing keeps its place in the list when it is gone. */
struct things {
    int count;
    struct thing list[THINGS_MAX];
    uint8_t wild_level; /* the usual level when last seen; 0 if the wildlife is yet to come */
};

/* The maps whose cache somebody else has emptied. */
struct looted {
    int count;
    struct point maps[LOOTED_MAX];
};

enum thing_event {
    EVENT_OBSTACLE_STANDS = 900, /* what: the obstacle */
    EVENT_OBSTACLE_PASSED,       /* what: the obstacle; amount: the species that did it */
    EVENT_GUARD_ROUSED,
    EVENT_WILDLIFE_RETURNED,
};

static inline bool actor_is_thing(const struct actor *actor) { return actor->kind >= ACTOR_THING; }

static inline bool thing_is_there(const struct thing *thing) {
    return !thing->gone && thing->badges == 0;
}

#endif

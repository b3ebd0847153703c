/* field.h - the player and the other actors in one place, on one clock. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_FIELD_H
#define POKEROGUEC_FIELD_FIELD_H
#include "base/rng.h"
#include "world/motion.h"
#include "world/place.h"

enum {
    FIELD_MAX_ACTORS = 256,
    FIELD_NOBODY = -1,
    /* On a map the clock counts terrain costs. In a level it counts these, fine enough for any
     * speed. */
    FIELD_TICKS_PER_SECOND = 30,
    FIELD_TICK = 1000,
    FIELD_SECOND = FIELD_TICK * FIELD_TICKS_PER_SECOND,
};

/* Longer than anyone will play, and far from overflow. */
#define FIELD_LAST_MOMENT (INT64_C(1) << 50)

/* Saves hold these numbers. */
enum field_pace {
    FIELD_MAP,       /* a step takes the ground's cost, and two never share a cell */
    FIELD_IN_TURNS,  /* everyone steps once a second, and a slide on ice is part of that step */
    FIELD_REAL_TIME, /* each has a speed of its own, and slides a cell at a time */
};

struct actor {
    struct point at;
    int64_t next_move;
    uint16_t stride; /* the time of a step; 0 for the ground's cost */
    uint8_t kind;    /* a kind of trainer on a map, a mark in a level */
    uint8_t mover;   /* enum mover */
    uint8_t motion;  /* enum motion */
    uint8_t heading; /* enum direction */
    uint8_t sight;   /* the steps within which it gives chase; 0 for any distance */
    bool sliding;
    bool absent;
};

struct field {
    struct place place;
    uint8_t pace; /* enum field_pace */
    struct rng rng;
    int64_t now;
    struct actor player;
    int actor_count;
    struct actor actors[FIELD_MAX_ACTORS];
    /* Those who have met the player, in order and each once, until the mode has dealt with them. */
    int contact_count;
    uint8_t contacts[FIELD_MAX_ACTORS];
    /* On a map, 1 + the index of the actor on each cell, or 0. */
    uint16_t occupant[GRID_HEIGHT][GRID_WIDTH];
};

/* A beaten trainer, who only gets out of the way. */
static inline bool actor_is_beaten(const struct actor *actor) {
    return actor->motion == MOTION_GIVE_WAY;
}

/* The index of whoever stands on a cell of a map, or FIELD_NOBODY. */
static inline int field_occupant(const struct field *field, struct point cell) {
    return place_contains(&field->place, cell) ? field->occupant[cell.y][cell.x] - 1 : FIELD_NOBODY;
}

void field_start(struct field *field, const struct place *place, enum field_pace pace,
                 struct point player, struct rng rng);
void field_add_actor(struct field *field, struct actor actor);
/* The last actor takes its index. It must not be among the contacts. */
void field_remove_actor(struct field *field, int index);
void field_put(struct field *field, struct actor *actor, struct point cell);
/* Moves an actor, the player too, one cell that the ground allows. On ice it is left sliding.
 * On a map a trainer changes places with whoever stands there. */
void field_step(struct field *field, struct actor *actor, enum direction direction);
/* Ends the actor's slide if the way ahead has closed, and returns whether it slides on. */
bool field_slides_on(const struct field *field, struct actor *actor);

/* Moves the clock alone. */
void field_pass_time(struct field *field, int time);

bool field_is_in_contact(const struct field *field, int index);
void field_add_contact(struct field *field, int index);
void field_drop_first_contact(struct field *field);

void field_codec(struct codec *codec, struct field *field);

#endif

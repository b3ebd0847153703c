/* steering.h - which way each motion sends an actor. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_STEERING_H
#define POKEROGUEC_FIELD_STEERING_H
#include "field/field.h"
#include "world/distances.h"

/* The ways to the player, each searched when first needed and good until the player moves.
 * Only `started` needs to be cleared. */
struct trails {
    bool started[MOVER_COUNT];
    struct distances to_player[MOVER_COUNT];
};

/* False if the actor stays. The step is at the player, or onto ground that allows it: a free cell,
 * or that of a beaten trainer with whom a chaser can change places. */
bool steering_choose(struct field *field, const struct actor *actor, struct trails *trails,
                     enum direction *out);
/* Where a beaten trainer beside the player goes to get out of the way; its own cell if nowhere. */
struct point steering_give_way(const struct field *field, const struct actor *actor);

#endif

/* things.h - the things of the place where the player is, and walking into them.
 *
 * Each that can be walked into is also an actor of the field, so that it holds its cell. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_THINGS_H
#define POKEROGUEC_GAME_ADVENTURE_THINGS_H
#include "game/game.h"

struct thing_info {
    char glyph;
    const char *name;
    void (*meet)(struct game *game, struct thing *thing, struct events *events);
};
extern const struct thing_info thing_table[THING_KINDS];

void things_add(struct things *things, struct thing thing);
/* How many of that kind are there to be seen. */
int things_count(const struct things *things, enum thing_kind kind);

/* Makes a thing of adventure.things an actor on its cell, which must be free. */
void things_stand(struct game *game, const struct thing *thing);
/* The list, with each thing where it stands now. */
struct things things_as_they_stand(const struct game *game);

/* Each is NULL if there is no such thing. */
const struct thing *things_of_actor(const struct game *game, int actor);
const struct thing *things_wild(const struct game *game, int actor);
const struct thing *things_at(const struct game *game, struct point cell);
/* Where a thing of adventure.things stands now. */
struct point things_cell(const struct game *game, const struct thing *thing);

/* After a step: marks what the player has come up to, and hints at what is new. */
void things_notice(struct game *game, struct events *events);
/* Deals with the field's first contact, be it a thing or a trainer. */
void things_meet(struct game *game, struct events *events);
/* It must not be among the contacts. */
void things_remove(struct game *game, struct thing *thing);
/* The battle with that actor is over. */
void things_part(struct game *game, int actor);

#endif

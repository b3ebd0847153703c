/* finds.h - items on the ground, and what bars the way to some of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_FINDS_H
#define POKEROGUEC_GAME_ADVENTURE_FINDS_H
#include "game/game.h"

/* Saves hold these numbers. */
enum obstacle { OBSTACLE_NONE, OBSTACLE_WATER, OBSTACLE_BOULDER, OBSTACLE_THICKET, OBSTACLE_LEDGE };
enum { OBSTACLE_COUNT = OBSTACLE_LEDGE + 1 };

struct obstacle_info {
    enum terrain ground; /* that the find lies on */
    uint8_t types[2];    /* either gets past it */
};
extern const struct obstacle_info obstacle_table[OBSTACLE_COUNT];

/* One for a map that far from home. Those behind an obstacle are worth more. */
struct thing finds_draw(int distance, enum obstacle obstacle, struct rng *rng);
/* Whether the party, as it stands, could take it. */
bool finds_can_take(const struct adventure *adventure, const struct thing *find);
void finds_meet(struct game *game, struct thing *find, struct events *events);

#endif

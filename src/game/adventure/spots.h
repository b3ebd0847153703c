/* spots.h - where on a map each thing stands. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_SPOTS_H
#define POKEROGUEC_GAME_ADVENTURE_SPOTS_H
#include "game/game.h"

/* Puts adventure.things on the field. One that has no cell yet, or whose cell is taken, gets one by
 * the seed; a find whose obstacle the map lacks lies in the open. */
void spots_settle(struct game *game, uint64_t seed);

#endif

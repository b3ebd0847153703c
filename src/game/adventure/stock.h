/* stock.h - which things each map holds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_STOCK_H
#define POKEROGUEC_GAME_ADVENTURE_STOCK_H
#include "game/game.h"

/* What a map starts with: no wildlife yet, and no cells. It needs no terrain, so it is cheap. */
struct things stock_map(uint64_t seed, struct point map);
/* What the player would find there now, visited or not. */
struct things stock_of_map(const struct game *game, struct point map);
/* Somebody else empties the map's cache; false if it has none. */
bool stock_loot_cache(struct game *game, struct point map);

/* Puts the things of the current map on a field that has the player and the trainers. */
void stock_arrive(struct game *game, struct events *events);
/* Every map will have its wildlife again when the player next comes to it. */
void stock_bring_back_wildlife(struct game *game);

#endif

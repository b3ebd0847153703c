/* roamers.h - those who are on a map for one visit: wild creatures and the rival. */
#ifndef POKEROGUEC_GAME_ADVENTURE_ROAMERS_H
#define POKEROGUEC_GAME_ADVENTURE_ROAMERS_H
#include "game/game.h"

/* Adds them to a field that has the player and the map's trainers. */
void roamers_gather(struct game *game, struct events *events);

#endif

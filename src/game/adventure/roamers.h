/* roamers.h - those who are on a map for one visit: wild creatures and the rival. */
#ifndef POKEROGUEC_GAME_ADVENTURE_ROAMERS_H
#define POKEROGUEC_GAME_ADVENTURE_ROAMERS_H
#include "game/game.h"

/* Adds them to a field that has the player and the map's trainers. */
void roamers_gather(struct game *game, struct events *events);

/* The wild creature that an actor of the map is; NULL for a trainer or the rival. */
const struct roamer *roamers_wild(const struct game *game, int actor);
/* Who the player would face on meeting that actor. */
struct opponent roamers_opponent(const struct game *game, int actor);

#endif

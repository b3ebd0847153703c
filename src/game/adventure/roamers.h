/* roamers.h - the rival, who is on a map for one visit. */
#ifndef POKEROGUEC_GAME_ADVENTURE_ROAMERS_H
#define POKEROGUEC_GAME_ADVENTURE_ROAMERS_H
#include "game/game.h"

/* Adds them to a field that has the player and the map's trainers. */
void roamers_gather(struct game *game, struct events *events);

/* Who the player would face on meeting that actor, who is no thing. */
struct opponent roamers_opponent(const struct game *game, int actor);

#endif

/* way.h - finding the way across a map and the world, for travel and for the bot. */
#ifndef POKEROGUEC_GAME_ADVENTURE_WAY_H
#define POKEROGUEC_GAME_ADVENTURE_WAY_H
#include "game/game.h"

/* Each gives the next command of the walk: a step, which goes round others where it can, or a rest
 * while a beaten trainer gives way. False on arrival, and if there is no way. */
bool way_to_cell(const struct field *field, struct point goal, struct command *out);
/* The nearest cell of that terrain. */
bool way_to_terrain(const struct field *field, enum terrain terrain, struct command *out);
/* Through the gates. */
bool way_to_map(const struct game *game, struct point map, struct command *out);

/* A flight to the visited Center that is nearest to the map; false unless the party can fly and
 * that saves some of the way. */
bool way_by_air(const struct adventure *adventure, struct point map, struct command *out);

#endif

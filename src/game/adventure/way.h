/* way.h - finding the way across a map and the world, for travel and for the bot. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_WAY_H
#define POKEROGUEC_GAME_ADVENTURE_WAY_H
#include "game/game.h"
#include "world/distances.h"

/* Each gives the next command of the walk: a step, which goes round others where it can, or a rest
 * while a beaten trainer gives way. False on arrival, and if there is no way. */
bool way_to_cell(const struct field *field, struct point goal, struct command *out);
/* The nearest cell of that terrain. */
bool way_to_terrain(const struct field *field, enum terrain terrain, struct command *out);
/* Through the gates. */
bool way_to_map(const struct game *game, struct point map, struct command *out);

/* What it costs the player to get beside a cell, or DISTANCE_UNKNOWN. */
void way_start_from_player(struct distances *costs, const struct field *field);
int way_cost_up_to(struct distances *costs, struct point cell);
/* Of the finds that the party can take, and of all else that stands still and has not been
 * visited; NULL if none can be reached. */
const struct thing *way_nearest_unexplored(const struct game *game);

/* A flight to the visited Center that is nearest to the map; false unless the party can fly and
 * that saves some of the way. */
bool way_by_air(const struct adventure *adventure, struct point map, struct command *out);

#endif

/* roads.h - what people build on a landscape. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_ROADS_H
#define POKEROGUEC_WORLD_ROADS_H
#include "base/rng.h"
#include "world/place.h"

/* A winding road between two cells inside the border, bridging any water. */
void roads_lay(struct place *place, struct rng *rng, struct point from, struct point to);
/* A 2x2 building on dry land beside a road, as near as can be to a `neighbour` if that is another
 * kind of building; false if there is no room. */
bool roads_add_building(struct place *place, struct rng *rng, enum terrain building,
                        enum terrain neighbour);

#endif

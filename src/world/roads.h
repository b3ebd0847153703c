/* roads.h - what people build on a landscape. */
#ifndef POKEROGUEC_WORLD_ROADS_H
#define POKEROGUEC_WORLD_ROADS_H
#include "base/rng.h"
#include "world/place.h"

/* A winding road between two cells inside the border, bridging any water. */
void roads_lay(struct place *place, struct rng *rng, struct point from, struct point to);
/* A 2x2 building on dry land beside a road; false if there is no room. */
bool roads_add_building(struct place *place, struct rng *rng, enum terrain building);

#endif

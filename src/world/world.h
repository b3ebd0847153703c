/* world.h - the 401x401 maps that a seed stands for. */
#ifndef POKEROGUEC_WORLD_WORLD_H
#define POKEROGUEC_WORLD_WORLD_H
#include "world/place.h"

/* A map's coordinates each run from -WORLD_RADIUS to WORLD_RADIUS. */
enum { WORLD_RADIUS = 200 };

/* Depends on the seed and the coordinates alone. */
void world_generate(uint64_t seed, struct point map, struct place *out);

#endif

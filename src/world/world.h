/* world.h - the 401x401 maps that a seed stands for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_WORLD_H
#define POKEROGUEC_WORLD_WORLD_H
#include "world/place.h"

/* A map's coordinates each run from -WORLD_RADIUS to WORLD_RADIUS. */
enum { WORLD_RADIUS = 200 };

/* Depends on the seed and the coordinates alone. */
void world_generate(uint64_t seed, struct point map, struct place *out);
/* The same with a gym or the League, a Center beside it, and a Mart. */
void world_generate_site(uint64_t seed, struct point map, enum terrain site, struct place *out);

/* Where a map's gate is on one of its four sides, or would be if the world did not end there. */
struct point world_gate(uint64_t seed, struct point map, enum direction side);
/* The side of its map that a gate is on, which is also the way to the map beyond it. */
enum direction world_gate_side(struct point gate);

static inline bool world_contains(struct point map) {
    return abs(map.x) <= WORLD_RADIUS && abs(map.y) <= WORLD_RADIUS;
}

static inline int world_distance(struct point a, struct point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline int world_distance_from_home(struct point map) { return abs(map.x) + abs(map.y); }

#endif

/* world.c - the 401x401 maps that a seed stands for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/world.h"

#include "base/rng.h"
#include "world/landscape.h"
#include "world/roads.h"

enum { GATE_MARGIN_COLUMNS = 8, GATE_MARGIN_ROWS = 3 };

/* Edges are named at twice the maps' coordinates, where both neighbours find the same one. Stored
 * worlds rely on this function: it must never change. */
struct point world_gate(uint64_t seed, struct point map, enum direction side) {
    struct point edge = point_step((struct point){2 * map.x, 2 * map.y}, side);
    struct rng rng = rng_stream(seed, RNG_GATES, edge.x, edge.y);
    if (side == DIRECTION_UP || side == DIRECTION_DOWN)
        return (struct point){
            rng_between(&rng, GATE_MARGIN_COLUMNS, GRID_WIDTH - 1 - GATE_MARGIN_COLUMNS),
            side == DIRECTION_UP ? 0 : GRID_HEIGHT - 1};
    return (struct point){side == DIRECTION_LEFT ? 0 : GRID_WIDTH - 1,
                          rng_between(&rng, GATE_MARGIN_ROWS, GRID_HEIGHT - 1 - GATE_MARGIN_ROWS)};
}

enum direction world_gate_side(struct point gate) {
    if (gate.x == 0 || gate.x == GRID_WIDTH - 1)
        return gate.x == 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return gate.y == 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

/* Opens the gate, unless the world ends on that side, and returns the cell just inside it. */
static struct point add_gate(struct place *place, uint64_t seed, struct point map,
                             enum direction side) {
    struct point gate = world_gate(seed, map, side);
    if (world_contains(point_step(map, side)))
        place->ground[gate.y][gate.x] = TERRAIN_GATE;
    return point_step(gate, direction_reverse(side));
}

static void add_road(struct place *place, struct rng *rng, uint64_t seed, struct point map,
                     enum direction side) {
    struct point from = add_gate(place, seed, map, side);
    struct point to = add_gate(place, seed, map, direction_reverse(side));
    roads_lay(place, rng, from, to);
}

/* Always at the centre; elsewhere from 50% nearby down to 5% at 200 maps. */
static bool has_building(struct rng *rng, struct point map) {
    int distance = int_min(abs(map.x) + abs(map.y), WORLD_RADIUS);
    return distance == 0 || rng_chance(rng, 50 * WORLD_RADIUS - 45 * distance, 100 * WORLD_RADIUS);
}

/* Nearly every landscape will do; a dull or cramped one is drawn again. */
static void generate(uint64_t seed, struct point map, const enum terrain *buildings, int count,
                     struct place *out) {
    struct rng rng = rng_stream(seed, RNG_TERRAIN, map.x, map.y);
    for (bool fits = false; !fits;) {
        landscape_grow(out, &rng, region_at(seed, map));
        add_road(out, &rng, seed, map, DIRECTION_LEFT);
        add_road(out, &rng, seed, map, DIRECTION_UP);
        fits = true;
        for (int i = 0; fits && i < count; i++) {
            bool at_site = buildings[0] == TERRAIN_GYM || buildings[0] == TERRAIN_LEAGUE;
            fits = roads_add_building(out, &rng, buildings[i], buildings[at_site ? 0 : i]);
        }
        fits = fits && landscape_is_varied(out);
    }
}

void world_generate(uint64_t seed, struct point map, struct place *out) {
    struct rng rng = rng_stream(seed, RNG_BUILDINGS, map.x, map.y);
    enum terrain buildings[2] = {0};
    int count = 0;
    if (has_building(&rng, map))
        buildings[count++] = TERRAIN_MART;
    if (has_building(&rng, map))
        buildings[count++] = TERRAIN_CENTER;
    generate(seed, map, buildings, count, out);
}

void world_generate_site(uint64_t seed, struct point map, enum terrain site, struct place *out) {
    const enum terrain buildings[] = {site, TERRAIN_CENTER, TERRAIN_MART};
    generate(seed, map, buildings, COUNT_OF(buildings), out);
}

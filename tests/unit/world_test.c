/* world_test.c - what holds of every generated map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/checksum.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "world/world.h"

enum { MAPS = 2000, REGION_CELLS = 12 };

#define ONLY(terrain) (1U << (terrain))
#define ROADS (ONLY(TERRAIN_ROAD) | ONLY(TERRAIN_BRIDGE) | ONLY(TERRAIN_GATE))
#define BUILDINGS (ONLY(TERRAIN_MART) | ONLY(TERRAIN_CENTER))
#define WALKABLE (ROADS | BUILDINGS | ONLY(TERRAIN_CLEARING) | ONLY(TERRAIN_TALL_GRASS))

static bool is_any(const struct place *place, struct point cell, unsigned terrains) {
    return terrains & ONLY(place_ground(place, cell));
}

static int count_of(const struct place *place, unsigned terrains) {
    int count = 0;
    for (int i = 0; i < GRID_CELLS; i++)
        count += is_any(place, grid_cell(i), terrains);
    return count;
}

static struct point first_of(const struct place *place, unsigned terrains) {
    int i = 0;
    while (i < GRID_CELLS && !is_any(place, grid_cell(i), terrains))
        i++;
    return grid_cell(i);
}

/* Turns to boulders all of those terrains that hang together with `start`; returns how many. */
static int flood(struct place *place, struct point start, unsigned terrains, bool diagonals) {
    struct point cells[GRID_CELLS] = {start};
    int count = 1;
    place->ground[start.y][start.x] = TERRAIN_BOULDER;
    for (int i = 0; i < count; i++) {
        for (int way = 0; way < DIRECTION_COUNT; way += diagonals ? 1 : 2) {
            struct point next = point_step(cells[i], (enum direction)way);
            if (is_any(place, next, terrains)) {
                place->ground[next.y][next.x] = TERRAIN_BOULDER;
                cells[count++] = next;
            }
        }
    }
    return count;
}

static int regions_of(struct place place, enum terrain terrain) {
    int regions = 0;
    for (int i = 0; i < GRID_CELLS; i++)
        if (is_any(&place, grid_cell(i), ONLY(terrain)))
            regions += flood(&place, grid_cell(i), ONLY(terrain), true) >= REGION_CELLS;
    return regions;
}

/* Where along that side its one gate is, or -1. All the rest of the side must be boulders. */
static int gate_on(const struct place *place, enum direction side) {
    bool across = side == DIRECTION_UP || side == DIRECTION_DOWN;
    int gate = -1;
    for (int i = 0; i < (across ? GRID_WIDTH : GRID_HEIGHT); i++) {
        int ground = across ? place->ground[side == DIRECTION_UP ? 0 : GRID_HEIGHT - 1][i]
                            : place->ground[i][side == DIRECTION_LEFT ? 0 : GRID_WIDTH - 1];
        must(ground == TERRAIN_BOULDER || (ground == TERRAIN_GATE && gate < 0), "a broken border");
        gate = ground == TERRAIN_GATE ? i : gate;
    }
    return gate;
}

/* One in three lies on the world's edge. */
static int any_coordinate(struct rng *rng) {
    return int_clamp(rng_between(rng, -300, 300), -WORLD_RADIUS, WORLD_RADIUS);
}

static void check_gates(uint64_t seed, struct point map, const struct place *place) {
    for (enum direction side = DIRECTION_UP; side <= DIRECTION_LEFT; side += 2) {
        struct point next = point_step(map, side);
        bool world_ends = abs(next.x) > WORLD_RADIUS || abs(next.y) > WORLD_RADIUS;
        must((gate_on(place, side) < 0) == world_ends, "seed %d: gate %d", (int)seed, side);
        if (world_ends || side / 2 != seed % 4)
            continue;
        struct place neighbour;
        world_generate(seed, next, &neighbour);
        must(gate_on(place, side) == gate_on(&neighbour, direction_reverse(side)),
             "seed %d: gate %d is out of line", (int)seed, side);
    }
}

static void check_ways(int seed, const struct place *place) {
    struct point gate = first_of(place, ONLY(TERRAIN_GATE));
    struct place left = *place;
    flood(&left, gate, ROADS, false);
    must(count_of(&left, ROADS) == 0, "seed %d: the roads do not all meet", seed);
    left = *place;
    flood(&left, gate, WALKABLE, true);
    must(count_of(&left, ROADS | BUILDINGS) == 0, "seed %d: something is cut off", seed);
}

static void check_building(int seed, const struct place *place, enum terrain building) {
    int cells = count_of(place, ONLY(building));
    if (cells == 0)
        return;
    struct point corner = first_of(place, ONLY(building));
    bool by_a_road = false;
    for (int i = 0; i < 4; i++) {
        struct point cell = {corner.x + i % 2, corner.y + i / 2};
        must(cells == 4 && is_any(place, cell, ONLY(building)), "seed %d: not 2x2", seed);
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way += 2)
            by_a_road |= is_any(place, point_step(cell, way), ROADS);
    }
    must(by_a_road, "seed %d: a building touches no road", seed);
}

START_TEST(every_map_has_a_border_aligned_gates_joined_roads_regions_and_square_buildings) {
    struct rng rng = {1};
    for (int seed = 0; seed < MAPS; seed++) {
        struct point map = {any_coordinate(&rng), 0};
        map.y = any_coordinate(&rng);
        map = seed % 3 ? map : (struct point){0, 0};
        struct place place;
        world_generate((uint64_t)seed, map, &place);
        check_gates((uint64_t)seed, map, &place);
        check_ways(seed, &place);
        check_building(seed, &place, TERRAIN_MART);
        check_building(seed, &place, TERRAIN_CENTER);
        must(map.x || map.y || count_of(&place, BUILDINGS) == 8, "seed %d lacks a building", seed);
        must(regions_of(place, TERRAIN_TALL_GRASS) >= 2 &&
                 regions_of(place, TERRAIN_CLEARING) >= 2 && regions_of(place, TERRAIN_WATER) &&
                 regions_of(place, TERRAIN_FOREST) && regions_of(place, TERRAIN_MOUNTAIN),
             "seed %d lacks a region", seed);
    }
}
END_TEST

START_TEST(buildings_thin_out_from_half_the_maps_to_one_in_twenty) {
    enum { SAMPLES = 600 };
    /* The slack is three standard deviations. */
    static const struct {
        struct point map;
        int permille, slack;
    } cases[] = {
        {{1, 0}, 498, 44}, {{-60, 40}, 275, 39}, {{100, -100}, 50, 19}, {{200, 200}, 50, 19}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int buildings = 0;
        for (uint64_t seed = 0; seed < SAMPLES; seed++) {
            struct place place;
            world_generate(seed, cases[i].map, &place);
            buildings += count_of(&place, BUILDINGS) / 4;
        }
        ck_assert_int_le(abs(buildings * 1000 / (2 * SAMPLES) - cases[i].permille), cases[i].slack);
    }
}
END_TEST

/* Players share seeds. If this has to change, so does RULES_VERSION. */
START_TEST(known_seeds_give_the_maps_that_they_always_have) {
    static const uint64_t seeds[] = {0, 1, 42, UINT64_MAX};
    static const struct point maps[] = {{0, 0}, {-1, 7}, {200, -200}};
    uint32_t sum = CHECKSUM_START;
    for (int i = 0; i < COUNT_OF(seeds) * COUNT_OF(maps); i++) {
        struct place place;
        world_generate(seeds[i / COUNT_OF(maps)], maps[i % COUNT_OF(maps)], &place);
        sum = checksum_add(sum, place.ground, sizeof place.ground);
    }
    ck_assert_uint_eq(sum, 2997654135U);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("world",
                 every_map_has_a_border_aligned_gates_joined_roads_regions_and_square_buildings,
                 buildings_thin_out_from_half_the_maps_to_one_in_twenty,
                 known_seeds_give_the_maps_that_they_always_have);
}

/* distances_test.c - the bucket-queue search against a plain one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "world/distances.h"
#include "world/world.h"

/* Relaxes every step until nothing improves. */
static void search_plainly(const struct place *place, enum mover mover, struct point goal,
                           bool orthogonal, int best[GRID_CELLS]) {
    for (int i = 0; i < GRID_CELLS; i++)
        best[i] = i == grid_index(goal) ? 0 : DISTANCE_UNKNOWN;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < GRID_CELLS * DIRECTION_COUNT; i += orthogonal ? 2 : 1) {
            int from = i / DIRECTION_COUNT;
            enum direction way = (enum direction)(i % DIRECTION_COUNT);
            if (best[from] == DISTANCE_UNKNOWN ||
                !place_can_step(place, mover, grid_cell(from), way))
                continue;
            struct point to = point_step(grid_cell(from), way);
            int distance = best[from] + place_cost(place, mover, to);
            improved |= distance < best[grid_index(to)];
            best[grid_index(to)] = int_min(best[grid_index(to)], distance);
        }
    }
}

/* The cells are asked for in a scattered order, since the search goes only as far as it must. */
static void compare_searches(const struct place *place, enum mover mover, struct point goal,
                             bool orthogonal) {
    enum { SCATTERING_PRIME = 577 };
    int best[GRID_CELLS];
    search_plainly(place, mover, goal, orthogonal, best);
    struct distances distances;
    distances_start(&distances, place, mover);
    distances.orthogonal = orthogonal;
    distances_add_goal(&distances, goal);
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell((grid_index(goal) + i * SCATTERING_PRIME) % GRID_CELLS);
        int expected = best[grid_index(cell)];
        must(distances_reach(&distances, cell) == (expected != DISTANCE_UNKNOWN) &&
                 distances_known(&distances, cell) == expected,
             "%d,%d is not %d away", cell.x, cell.y, expected);
        enum direction way = DIRECTION_UP;
        if (expected == 0 || expected == DISTANCE_UNKNOWN)
            continue;
        must(distances_next_step(&distances, cell, &way) && !place_is_pinched(place, cell, way) &&
                 best[grid_index(point_step(cell, way))] ==
                     expected - place_cost(place, mover, cell),
             "the step from %d,%d is on no cheapest way", cell.x, cell.y);
    }
}

START_TEST(distances_on_a_map_are_the_cheapest_for_each_mover) {
    struct rng rng = {1};
    for (int seed = 0; seed < 60; seed++) {
        struct place place;
        world_generate((uint64_t)seed, (struct point){0, 0}, &place);
        compare_searches(&place, (enum mover)(seed % MOVER_COUNT),
                         grid_cell(rng_below(&rng, GRID_CELLS)), seed % 5 == 0);
    }
}
END_TEST

START_TEST(no_way_in_a_level_slips_between_two_walls) {
    static const uint8_t grounds[] = {TERRAIN_FLOOR, TERRAIN_FLOOR, TERRAIN_FLOOR, TERRAIN_FLOOR,
                                      TERRAIN_ICE,   TERRAIN_WATER, TERRAIN_WALL,  TERRAIN_DOOR};
    struct rng rng = {2};
    for (int round = 0; round < 30; round++) {
        struct place place = {GRID_WIDTH - round, GRID_HEIGHT - round / 3, .tight_corners = true};
        for (int i = 0; i < GRID_CELLS; i++)
            place.ground[i / GRID_WIDTH][i % GRID_WIDTH] =
                grounds[rng_below(&rng, COUNT_OF(grounds))];
        compare_searches(&place, MOVER_TRAINER, (struct point){round, round / 3}, false);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("distances", distances_on_a_map_are_the_cheapest_for_each_mover,
                 no_way_in_a_level_slips_between_two_walls);
}

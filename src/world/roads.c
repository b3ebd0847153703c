/* roads.c - what people build on a landscape. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/roads.h"

#include "world/distances.h"
#include "world/noise.h"

enum { BEND_COLUMNS = 10, BEND_COST = 22, VERGE_COST = 12, BUILDING_SIZE = 2 };

/* Meeting a road is dear, so that a second one crosses it instead of joining it. */
static const uint8_t building_cost[TERRAIN_COUNT] = {
    [TERRAIN_CLEARING] = 1,  [TERRAIN_TALL_GRASS] = 3, [TERRAIN_FOREST] = 9,  [TERRAIN_WATER] = 12,
    [TERRAIN_MOUNTAIN] = 25, [TERRAIN_ROAD] = 40,      [TERRAIN_BRIDGE] = 40,
};

static bool is_road(enum terrain ground) {
    return ground == TERRAIN_ROAD || ground == TERRAIN_BRIDGE;
}

/* A road that hugged the border or another road would read as part of it. */
static bool is_verge(const struct place *place, int x, int y) {
    return x == 1 || y == 1 || x == GRID_WIDTH - 2 || y == GRID_HEIGHT - 2 ||
           is_road(place->ground[y - 1][x]) || is_road(place->ground[y + 1][x]) ||
           is_road(place->ground[y][x - 1]) || is_road(place->ground[y][x + 1]);
}

void roads_lay(struct place *place, struct rng *rng, struct point from, struct point to) {
    struct noise bends;
    noise_fill(&bends, rng, BEND_COLUMNS);
    struct distances survey;
    distances_start(&survey, place, MOVER_PLAYER);
    survey.orthogonal = true;
    for (int y = 1; y < GRID_HEIGHT - 1; y++) {
        for (int x = 1; x < GRID_WIDTH - 1; x++) {
            int bend = bends.at[y][x] * bends.at[y][x] * BEND_COST / (NOISE_LEVELS * NOISE_LEVELS);
            int verge = is_verge(place, x, y) ? VERGE_COST : 0;
            distances_set_cost(&survey, (struct point){x, y},
                               building_cost[place->ground[y][x]] + bend + verge);
        }
    }
    distances_add_goal(&survey, to);

    enum direction way = DIRECTION_UP;
    for (struct point at = from;; at = point_step(at, way)) {
        uint8_t *ground = &place->ground[at.y][at.x];
        bool over_water = *ground == TERRAIN_WATER || *ground == TERRAIN_BRIDGE;
        *ground = over_water ? TERRAIN_BRIDGE : TERRAIN_ROAD;
        if (point_equal(at, to) || !distances_next_step(&survey, at, &way))
            break;
    }
}

static bool is_beside_road(const struct place *place, struct point corner) {
    for (int i = 0; i < BUILDING_SIZE; i++)
        if (place->ground[corner.y - 1][corner.x + i] == TERRAIN_ROAD ||
            place->ground[corner.y + BUILDING_SIZE][corner.x + i] == TERRAIN_ROAD ||
            place->ground[corner.y + i][corner.x - 1] == TERRAIN_ROAD ||
            place->ground[corner.y + i][corner.x + BUILDING_SIZE] == TERRAIN_ROAD)
            return true;
    return false;
}

/* Open ground, with neither the border nor another building next to it. */
static bool has_room(const struct place *place, struct point corner) {
    for (int dy = -1; dy <= BUILDING_SIZE; dy++) {
        for (int dx = -1; dx <= BUILDING_SIZE; dx++) {
            enum terrain ground = place->ground[corner.y + dy][corner.x + dx];
            bool within = dx >= 0 && dx < BUILDING_SIZE && dy >= 0 && dy < BUILDING_SIZE;
            if (terrain_is_building(ground) || ground == TERRAIN_BOULDER ||
                (within && ground != TERRAIN_CLEARING && ground != TERRAIN_TALL_GRASS))
                return false;
        }
    }
    return true;
}

bool roads_add_building(struct place *place, struct rng *rng, enum terrain building,
                        enum terrain neighbour) {
    struct point beside = {0};
    bool has_neighbour = neighbour != building && place_find(place, neighbour, &beside);
    struct point chosen = {0};
    int plots = 0;
    int nearest = GRID_WIDTH;
    for (int y = 1; y < GRID_HEIGHT - BUILDING_SIZE; y++) {
        for (int x = 1; x < GRID_WIDTH - BUILDING_SIZE; x++) {
            struct point corner = {x, y};
            int steps = has_neighbour ? point_steps(corner, beside) : 0;
            if (steps > nearest || !is_beside_road(place, corner) || !has_room(place, corner))
                continue;
            plots = steps < nearest ? 1 : plots + 1;
            nearest = steps;
            if (rng_chance(rng, 1, plots))
                chosen = corner;
        }
    }
    if (plots == 0)
        return false;

    for (int dy = 0; dy < BUILDING_SIZE; dy++)
        for (int dx = 0; dx < BUILDING_SIZE; dx++)
            place->ground[chosen.y + dy][chosen.x + dx] = (uint8_t)building;
    return true;
}

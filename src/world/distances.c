/* distances.c - the cost of the cheapest way from each cell to a goal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/distances.h"

#include <string.h>

enum { BUCKETS = DISTANCES_MAX_COST + 1, NO_CELL = 0, UNREACHED = UINT16_MAX };

static int index_of(struct point cell) { return (cell.y + 1) * DISTANCES_STRIDE + cell.x + 1; }

static struct point cell_at(int index) {
    return (struct point){index % DISTANCES_STRIDE - 1, index / DISTANCES_STRIDE - 1};
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

void distances_start(struct distances *distances, const struct place *place, enum mover mover) {
    distances->place = place;
    distances->orthogonal = false;
    distances->frontier = 0;
    distances->queued = 0;
    memset(distances->open_cost, 0, sizeof distances->open_cost);
    memset(distances->first_in_bucket, NO_CELL, sizeof distances->first_in_bucket);
    memset(distances->distance, UINT8_MAX, sizeof distances->distance);
    uint8_t costs[TERRAIN_COUNT];
    distances->grain = 0;
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        costs[terrain] = terrain_table[terrain].cost[mover];
        distances->grain = common_divisor(distances->grain, costs[terrain]);
    }
    for (int y = 0, width = place->width; y < place->height; y++) {
        uint8_t *row = &distances->open_cost[index_of((struct point){0, y})];
#pragma GCC unroll 16
        for (int x = 0; x < width; x++)
            row[x] = costs[place->ground[y][x]];
    }
}

void distances_set_cost(struct distances *distances, struct point cell, int cost) {
    distances->grain = 1;
    distances->open_cost[index_of(cell)] = (uint8_t)int_min(cost, DISTANCES_MAX_COST);
}

static inline void enqueue(struct distances *distances, int index, int distance) {
    uint16_t *bucket = &distances->first_in_bucket[(unsigned)distance % BUCKETS];
    distances->distance[index] = (uint16_t)distance;
    distances->open_cost[index] = 0;
    distances->next_in_bucket[index] = *bucket;
    *bucket = (uint16_t)index;
}

void distances_add_goal(struct distances *distances, struct point goal) {
    if (distances->distance[index_of(goal)] == UNREACHED) {
        enqueue(distances, index_of(goal), 0);
        distances->queued++;
    }
}

/* Each of these returns how many cells it has added to the queue. */
static inline int visit(struct distances *distances, int index, int frontier) {
    int cost = distances->open_cost[index];
    if (cost == 0)
        return 0;
    enqueue(distances, index, frontier + cost);
    return 1;
}

static inline int visit_sides(struct distances *distances, int index, int frontier) {
    int added = visit(distances, index - DISTANCES_STRIDE, frontier);
    added += visit(distances, index - 1, frontier);
    added += visit(distances, index + 1, frontier);
    return added + visit(distances, index + DISTANCES_STRIDE, frontier);
}

static inline int visit_corners(struct distances *distances, int index, int frontier) {
    int added = visit(distances, index - DISTANCES_STRIDE - 1, frontier);
    added += visit(distances, index - DISTANCES_STRIDE + 1, frontier);
    added += visit(distances, index + DISTANCES_STRIDE - 1, frontier);
    return added + visit(distances, index + DISTANCES_STRIDE + 1, frontier);
}

static int visit_tight_corners(struct distances *distances, int index, int frontier) {
    struct point cell = cell_at(index);
    int added = 0;
    for (enum direction way = DIRECTION_UP_RIGHT; way <= DIRECTION_UP_LEFT; way += 2) {
        int corner = index_of(point_step(cell, way));
        if (distances->open_cost[corner] && !place_is_pinched(distances->place, cell, way))
            added += visit(distances, corner, frontier);
    }
    return added;
}

bool distances_reach(struct distances *distances, struct point cell) {
    const uint16_t *wanted = &distances->distance[index_of(cell)];
    /* In locals, since every byte written could otherwise have changed them. */
    bool diagonal = !distances->orthogonal;
    bool tight = distances->place->tight_corners;
    int frontier = distances->frontier;
    int queued = distances->queued;
    while (*wanted == UNREACHED && queued > 0) {
        uint16_t *bucket = &distances->first_in_bucket[(unsigned)frontier % BUCKETS];
        int index = *bucket;
        if (index == NO_CELL) {
            frontier += distances->grain;
            continue;
        }
        /* No step is free, so nothing joins a bucket while it is being emptied. */
        for (; index != NO_CELL && *wanted == UNREACHED; index = distances->next_in_bucket[index]) {
            queued += visit_sides(distances, index, frontier) - 1;
            if (diagonal)
                queued += tight ? visit_tight_corners(distances, index, frontier)
                                : visit_corners(distances, index, frontier);
        }
        *bucket = (uint16_t)index;
    }
    distances->frontier = frontier;
    distances->queued = queued;
    return *wanted != UNREACHED;
}

int distances_known(const struct distances *distances, struct point cell) {
    int distance = distances->distance[index_of(cell)];
    return distance == UNREACHED ? DISTANCE_UNKNOWN : distance;
}

bool distances_next_step(struct distances *distances, struct point from, enum direction *out) {
    distances_reach(distances, from);
    int best = DISTANCE_UNKNOWN;
    for (int i = 0; i < (distances->orthogonal ? DIRECTION_COUNT / 2 : DIRECTION_COUNT); i++) {
        enum direction way = direction_straight_first(i);
        int distance = distances_known(distances, point_step(from, way));
        if (distance < best && !place_is_pinched(distances->place, from, way)) {
            best = distance;
            *out = way;
        }
    }
    return best != DISTANCE_UNKNOWN;
}

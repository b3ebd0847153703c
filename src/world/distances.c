/* distances.c - the cost of the cheapest way from each cell to a goal. */
#include "world/distances.h"

#include <string.h>

enum { BUCKETS = DISTANCES_MAX_COST + 1, NO_CELL = 0 };

static int index_of(struct point cell) { return (cell.y + 1) * DISTANCES_STRIDE + cell.x + 1; }

static struct point cell_at(int index) {
    return (struct point){index % DISTANCES_STRIDE - 1, index / DISTANCES_STRIDE - 1};
}

void distances_start(struct distances *distances, const struct place *place, enum mover mover) {
    distances->place = place;
    distances->orthogonal = false;
    distances->frontier = 0;
    distances->queued = 0;
    memset(distances->open_cost, 0, sizeof distances->open_cost);
    memset(distances->first_in_bucket, NO_CELL, sizeof distances->first_in_bucket);
    memset(distances->distance, -1, sizeof distances->distance);
    uint8_t costs[TERRAIN_COUNT];
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        costs[terrain] = terrain_table[terrain].cost[mover];
    for (int y = 0, width = place->width; y < place->height; y++) {
        uint8_t *row = &distances->open_cost[index_of((struct point){0, y})];
        for (int x = 0; x < width; x++)
            row[x] = costs[place->ground[y][x]];
    }
}

void distances_set_cost(struct distances *distances, struct point cell, int cost) {
    distances->open_cost[index_of(cell)] = (uint8_t)int_min(cost, DISTANCES_MAX_COST);
}

static inline void enqueue(struct distances *distances, int index, int distance) {
    uint16_t *bucket = &distances->first_in_bucket[(unsigned)distance % BUCKETS];
    distances->distance[index] = distance;
    distances->open_cost[index] = 0;
    distances->next_in_bucket[index] = *bucket;
    *bucket = (uint16_t)index;
    distances->queued++;
}

static inline int dequeue(struct distances *distances) {
    while (distances->first_in_bucket[(unsigned)distances->frontier % BUCKETS] == NO_CELL)
        distances->frontier++;
    uint16_t *bucket = &distances->first_in_bucket[(unsigned)distances->frontier % BUCKETS];
    int index = *bucket;
    *bucket = distances->next_in_bucket[index];
    distances->queued--;
    return index;
}

void distances_add_goal(struct distances *distances, struct point goal) {
    if (distances->distance[index_of(goal)] < 0)
        enqueue(distances, index_of(goal), 0);
}

static inline void visit(struct distances *distances, int index) {
    if (distances->open_cost[index])
        enqueue(distances, index, distances->frontier + distances->open_cost[index]);
}

static inline void visit_neighbours(struct distances *distances, int index) {
    visit(distances, index - DISTANCES_STRIDE);
    visit(distances, index - 1);
    visit(distances, index + 1);
    visit(distances, index + DISTANCES_STRIDE);
    if (distances->orthogonal)
        return;
    if (distances->place->tight_corners) {
        struct point cell = cell_at(index);
        for (enum direction way = DIRECTION_UP_RIGHT; way <= DIRECTION_UP_LEFT; way += 2) {
            int corner = index_of(point_step(cell, way));
            if (distances->open_cost[corner] && !place_is_pinched(distances->place, cell, way))
                visit(distances, corner);
        }
        return;
    }
    visit(distances, index - DISTANCES_STRIDE - 1);
    visit(distances, index - DISTANCES_STRIDE + 1);
    visit(distances, index + DISTANCES_STRIDE - 1);
    visit(distances, index + DISTANCES_STRIDE + 1);
}

bool distances_reach(struct distances *distances, struct point cell) {
    const int32_t *wanted = &distances->distance[index_of(cell)];
    while (*wanted < 0 && distances->queued > 0)
        visit_neighbours(distances, dequeue(distances));
    return *wanted >= 0;
}

int distances_known(const struct distances *distances, struct point cell) {
    int distance = distances->distance[index_of(cell)];
    return distance < 0 ? DISTANCE_UNKNOWN : distance;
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

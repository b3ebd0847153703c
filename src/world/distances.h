/* distances.h - the cost of the cheapest way from each cell to a goal.
 *
 * Dijkstra's search on a bucket queue, run only as far as it is asked. A step costs what the cell
 * stepped on does, so the first way found to a cell is the best and no cell is queued twice. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_DISTANCES_H
#define POKEROGUEC_WORLD_DISTANCES_H
#include "world/place.h"

enum {
    DISTANCE_UNKNOWN = INT32_MAX,
    DISTANCES_MAX_COST = 63,
    /* A barred rim round the grid saves every bounds check. */
    DISTANCES_STRIDE = GRID_WIDTH + 2,
    DISTANCES_CELLS = DISTANCES_STRIDE * (GRID_HEIGHT + 2),
};

struct distances {
    const struct place *place;
    bool orthogonal; /* no diagonal steps */
    int frontier;    /* the distance being taken from the queue */
    int grain;       /* divides every cost, so that the buckets in between are always empty */
    int queued;
    uint8_t open_cost[DISTANCES_CELLS]; /* 0 once reached, or if barred */
    uint16_t first_in_bucket[DISTANCES_MAX_COST + 1];
    uint16_t next_in_bucket[DISTANCES_CELLS];
    uint16_t distance[DISTANCES_CELLS];
};

/* Begins with the mover's costs and no goal. The place must outlive the search. */
void distances_start(struct distances *distances, const struct place *place, enum mover mover);
/* Changes to costs, and goals, come before the first question. A goal may be on any ground. */
void distances_set_cost(struct distances *distances, struct point cell, int cost);
void distances_add_goal(struct distances *distances, struct point goal);

/* Searches on until it has the cell, and returns whether a goal can be reached from there. */
bool distances_reach(struct distances *distances, struct point cell);
/* The cost of stepping on the cell and going on to a goal, which itself counts as 0, or
 * DISTANCE_UNKNOWN. Once a cell is reached, the neighbours on its cheapest ways are known too. */
int distances_known(const struct distances *distances, struct point cell);
/* The first step of a cheapest way, a straight one if there is a tie; false if there is no way. */
bool distances_next_step(struct distances *distances, struct point from, enum direction *out);

#endif

/* grid.h - cells and directions on the 80x21 grid. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_GRID_H
#define POKEROGUEC_BASE_GRID_H
#include "base/arith.h"

#include <stdbool.h>
#include <stdlib.h>

enum { GRID_WIDTH = 80, GRID_HEIGHT = 21, GRID_CELLS = GRID_WIDTH * GRID_HEIGHT };

/* x grows east, y south. */
struct point {
    int x, y;
};

/* Clockwise, so that turning is addition. Saves hold these numbers. */
enum direction {
    DIRECTION_UP,
    DIRECTION_UP_RIGHT,
    DIRECTION_RIGHT,
    DIRECTION_DOWN_RIGHT,
    DIRECTION_DOWN,
    DIRECTION_DOWN_LEFT,
    DIRECTION_LEFT,
    DIRECTION_UP_LEFT,
};
enum { DIRECTION_COUNT = 8 };

/* Turns clockwise by `eighths` (0 or more) of a circle. */
static inline enum direction direction_turn(enum direction direction, int eighths) {
    return (enum direction)(((int)direction + eighths) % DIRECTION_COUNT);
}

static inline enum direction direction_reverse(enum direction direction) {
    return direction_turn(direction, DIRECTION_COUNT / 2);
}

static inline bool direction_is_diagonal(enum direction direction) { return direction % 2 != 0; }

/* For i from 0 to 7: the four straight directions, then the four diagonals. */
static inline enum direction direction_straight_first(int i) {
    return (enum direction)(i * 2 % DIRECTION_COUNT + i * 2 / DIRECTION_COUNT);
}

static inline struct point point_step(struct point from, enum direction direction) {
    static const struct point offsets[DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                          {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (struct point){from.x + offsets[direction].x, from.y + offsets[direction].y};
}

static inline bool point_equal(struct point a, struct point b) { return a.x == b.x && a.y == b.y; }

/* Cells are numbered in reading order, from 0 to GRID_CELLS - 1. */
static inline int grid_index(struct point cell) { return cell.y * GRID_WIDTH + cell.x; }

static inline struct point grid_cell(int index) {
    return (struct point){index % GRID_WIDTH, index / GRID_WIDTH};
}

/* The steps between two cells on open ground, where a diagonal is one step. */
static inline int point_steps(struct point a, struct point b) {
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

#endif

/* noise.h - smooth random hills over the grid. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_NOISE_H
#define POKEROGUEC_WORLD_NOISE_H
#include "base/grid.h"
#include "base/rng.h"

enum { NOISE_LEVELS = 1024 };

struct noise {
    int16_t at[GRID_HEIGHT][GRID_WIDTH]; /* 0..NOISE_LEVELS-1 */
};

/* Hills about `columns` (8 or more) apart and half as many rows, since a cell is twice as tall as
 * it is wide. */
void noise_fill(struct noise *noise, struct rng *rng, int columns);
/* The level that `percent` of the cells are below. */
int noise_percentile(const struct noise *noise, int percent);

#endif

/* noise.c - smooth random hills over the grid: two octaves of value noise, in integers. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/noise.h"

#include <string.h>

enum { ONE = 256, LATTICE_COLUMNS = GRID_WIDTH / 3 + 3, LATTICE_ROWS = GRID_HEIGHT + 2 };

/* Smoothstep: 0..ONE as `offset` goes from 0 to `span`, level at both ends. */
static int ease(int offset, int span) {
    int t = offset * ONE / span;
    return t * t * (3 * ONE - 2 * t) / (ONE * ONE);
}

/* Nothing here is negative, and dividing without a sign is only a shift. */
static int16_t blend(int from, int to, int share) {
    return (int16_t)((unsigned)(from * (ONE - share) + to * share) / ONE);
}

static void add_octave(struct noise *noise, struct rng *rng, int columns, int amplitude) {
    int rows = columns / 2;
    int shift_x = rng_below(rng, columns);
    int shift_y = rng_below(rng, rows);

    int knot_before[GRID_WIDTH];
    int share_across[GRID_WIDTH];
    for (int x = 0; x < GRID_WIDTH; x++) {
        knot_before[x] = (x + shift_x) / columns;
        share_across[x] = ease((x + shift_x) % columns, columns);
    }

    int16_t ridges[LATTICE_ROWS][GRID_WIDTH] = {{0}};
    for (int ridge = 0; ridge <= (GRID_HEIGHT - 1 + shift_y) / rows + 1; ridge++) {
        int knots[LATTICE_COLUMNS] = {0};
        for (int knot = 0; knot <= (GRID_WIDTH - 1 + shift_x) / columns + 1; knot++)
            knots[knot] = rng_below(rng, amplitude);
        for (int x = 0; x < GRID_WIDTH; x++)
            ridges[ridge][x] =
                blend(knots[knot_before[x]], knots[knot_before[x] + 1], share_across[x]);
    }
    for (int y = 0; y < GRID_HEIGHT; y++) {
        int ridge = (y + shift_y) / rows;
        int share = ease((y + shift_y) % rows, rows);
        for (int x = 0; x < GRID_WIDTH; x++)
            noise->at[y][x] =
                (int16_t)(noise->at[y][x] + blend(ridges[ridge][x], ridges[ridge + 1][x], share));
    }
}

void noise_fill(struct noise *noise, struct rng *rng, int columns) {
    memset(noise, 0, sizeof *noise);
    add_octave(noise, rng, columns, NOISE_LEVELS * 3 / 4);
    add_octave(noise, rng, columns * 2 / 5, NOISE_LEVELS / 4);
}

int noise_percentile(const struct noise *noise, int percent) {
    uint16_t cells_at[NOISE_LEVELS] = {0};
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            cells_at[noise->at[y][x]]++;
    int level = 0;
    for (int below = 0; below < GRID_CELLS * percent / 100; level++)
        below += cells_at[level];
    return level;
}

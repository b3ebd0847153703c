/* cave.c - a generated level: winding passages with a trainer, creatures and finds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/cave.h"

#include <string.h>

enum {
    WIDTH = 49,
    HEIGHT = 13,
    CHAMBERS = 3, /* on each of the two ways */
    CHAMBER_STEPS = 28,
    CHAMBER_REACH = 3,
    SPACING = WIDTH / (CHAMBERS + 1),
};

static const char script[] = "---\n"
                             "name = \"Winding Passages\";\n"
                             "pace = \"turns\";\n"
                             "marks = { t = { is = \"trainer\"; }; w = { is = \"creature\"; };\n"
                             "          f = { is = \"find\"; }; };\n";

struct drawing {
    char rows[HEIGHT][WIDTH + 1]; /* each ends in a newline */
    char script[sizeof script];
};

/* The rows that one way keeps to, so that rock always lies between the two. */
struct band {
    int top, bottom;
};

static void put(struct drawing *cave, struct point cell, char glyph) {
    cave->rows[cell.y][cell.x] = glyph;
}

static void dig_chamber(struct drawing *cave, struct point middle, struct band band,
                        struct rng *rng) {
    struct point at = middle;
    for (int i = 0; i < CHAMBER_STEPS; i++) {
        put(cave, at, GLYPH_FLOOR);
        at = point_step(at, direction_straight_first(rng_below(rng, DIRECTION_COUNT / 2)));
        at.x = int_clamp(at.x, middle.x - CHAMBER_REACH, middle.x + CHAMBER_REACH);
        at.y = int_clamp(at.y, band.top, band.bottom);
    }
}

/* Eastwards. Returns the cell halfway, which is the only open one of its column on this way. */
static struct point dig_passage(struct drawing *cave, struct point at, struct point to,
                                struct rng *rng) {
    struct point narrows = {(at.x + to.x) / 2, at.y};
    while (!point_equal(at, to)) {
        put(cave, at, GLYPH_FLOOR);
        if (at.x == narrows.x)
            narrows.y = at.y;
        if (at.y == to.y || at.x == narrows.x || (at.x < to.x && rng_chance(rng, 1, 2)))
            at.x++;
        else
            at.y += at.y < to.y ? 1 : -1;
    }
    return narrows;
}

/* A find lies in the middle chamber, with a guard in the narrows on either side of it. */
static void dig_way(struct drawing *cave, struct point from, struct point to, struct band band,
                    const char guards[2], struct rng *rng) {
    struct point chambers[CHAMBERS], narrows[CHAMBERS];
    for (int i = 0; i < CHAMBERS; i++) {
        chambers[i] = (struct point){SPACING * (i + 1), rng_between(rng, band.top, band.bottom)};
        dig_chamber(cave, chambers[i], band, rng);
        narrows[i] = dig_passage(cave, i > 0 ? chambers[i - 1] : from, chambers[i], rng);
    }
    dig_passage(cave, chambers[CHAMBERS - 1], to, rng);
    put(cave, chambers[1], 'f');
    put(cave, narrows[1], guards[0]);
    put(cave, narrows[2], guards[1]);
}

/* There are two ways, so there is a choice: past a trainer, or past two wild creatures. */
struct level *cave_generate(struct rng *rng) {
    struct drawing cave;
    memset(cave.rows, GLYPH_ROCK, sizeof cave.rows);
    memcpy(cave.script, script, sizeof script);
    for (int y = 0; y < HEIGHT; y++)
        cave.rows[y][WIDTH] = '\n';
    struct point start = {1, HEIGHT / 2}, exit = {WIDTH - 2, HEIGHT / 2};
    dig_way(&cave, start, exit, (struct band){1, HEIGHT / 2 - 1}, "t ", rng);
    dig_way(&cave, start, exit, (struct band){HEIGHT / 2 + 1, HEIGHT - 2}, "ww", rng);
    put(&cave, start, GLYPH_START);
    put(&cave, exit, GLYPH_EXIT);
    return level_restore((const char *)&cave, sizeof cave - 1, "cave");
}

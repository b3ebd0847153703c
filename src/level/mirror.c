/* mirror.c - a level turned left to right, upside down, or both. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/mirror.h"

#include <string.h>

static struct point image_of(const struct place *place, struct point cell, int mirror) {
    return (struct point){mirror & MIRROR_ACROSS ? place->width - 1 - cell.x : cell.x,
                          mirror & MIRROR_DOWN ? place->height - 1 - cell.y : cell.y};
}

static enum direction mirror_heading(enum direction heading, int mirror) {
    if (mirror & MIRROR_ACROSS)
        heading = direction_turn(DIRECTION_UP, DIRECTION_COUNT - (int)heading);
    if (mirror & MIRROR_DOWN)
        heading = direction_turn(DIRECTION_DOWN, DIRECTION_COUNT - (int)heading);
    return heading;
}

void mirror_level(struct level *level, int mirror) {
    const struct place place = level->place;
    char glyphs[GRID_HEIGHT][GRID_WIDTH];
    memcpy(glyphs, level->glyphs, sizeof glyphs);
    /* Backwards, so that each mark is left with its first cell. */
    for (int y = place.height - 1; y >= 0; y--) {
        for (int x = place.width - 1; x >= 0; x--) {
            struct point from = image_of(&place, (struct point){x, y}, mirror);
            level->place.ground[y][x] = place.ground[from.y][from.x];
            level->glyphs[y][x] = glyphs[from.y][from.x];
            int mark = level_mark_index(level->glyphs[y][x]);
            if (mark != LEVEL_NO_MARK)
                level->marks[mark].first = (struct point){x, y};
        }
    }
    level->start = image_of(&place, level->start, mirror);
    for (int mark = 0; mark < LEVEL_MARKS; mark++)
        level->marks[mark].heading = mirror_heading(level->marks[mark].heading, mirror);
}

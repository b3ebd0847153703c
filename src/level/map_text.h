/* map_text.h - the map at the top of a level file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_MAP_TEXT_H
#define POKEROGUEC_LEVEL_MAP_TEXT_H
#include "level/level.h"

/* What the later checks need to know of the file, beyond the level itself. */
struct map_text {
    int row_lines[GRID_HEIGHT]; /* comments may lie between the rows */
    bool complete;              /* false if part of the map could not be taken in */
    int exit_count;
    const char *script; /* within the level's source; empty if there is none */
    int script_line;
};

/* Fills in the level's place, glyphs, start and dot count, and where its marks stand. */
void map_text_read(struct map_text *map_text, struct level *level, struct diag *diag);

#endif

/* script.h - the settings, marks and rules below a level's map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_SCRIPT_H
#define POKEROGUEC_LEVEL_SCRIPT_H
#include "level/map_text.h"

/* Completes a level whose map has been read. Gives the line that sets the goal, or 0. */
int script_read(const struct map_text *map_text, struct level *level, struct diag *diag);

#endif

/* goal.h - whether a level can be won. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_GOAL_H
#define POKEROGUEC_LEVEL_GOAL_H
#include "level/map_text.h"

/* For a level without other errors. `goal_line` is the line that sets its goal, or 0. */
void goal_check(const struct map_text *map_text, int goal_line, const struct level *level,
                struct diag *diag);

#endif

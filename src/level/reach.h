/* reach.h - everywhere that a player might get to in a level.
 *
 * It errs on the generous side, so that a level that can be won is never refused: each door is
 * open or closed as suits the player, every condition holds, no enemy is in the way, and a
 * crate is wherever it helps. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_REACH_H
#define POKEROGUEC_LEVEL_REACH_H
#include "level/level.h"

struct reach {
    bool cells[GRID_HEIGHT][GRID_WIDTH]; /* where the player can come to a stop */
    int dot_count;
    bool exit;
    bool win;        /* a rule with that action can fire */
    uint64_t opened; /* a bit for each mark that such a rule opens or takes away */
};

/* `shut` has a bit for each door that is not to open at all. */
void reach_explore(const struct level *level, uint64_t shut, struct reach *out);
/* The bit of the mark that the action could get out of the way, or 0. */
uint64_t reach_opened_by(const struct level_action *action);

#endif

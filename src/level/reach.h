/* reach.h - everywhere that a player might get to in a level.
 *
 * It errs on the generous side, so that a level that can be won is never refused: each door is
 * open or closed as suits the player, every condition holds, and no enemy is in the way. */
#ifndef POKEROGUEC_LEVEL_REACH_H
#define POKEROGUEC_LEVEL_REACH_H
#include "level/level.h"

struct reach {
    bool cells[GRID_HEIGHT][GRID_WIDTH]; /* where the player can come to a stop */
    int dot_count;
    bool exit;
    bool win; /* a rule with that action can fire */
};

void reach_explore(const struct level *level, struct reach *out);

#endif

/* puzzle.h - working out which marks of a level to touch, and in what order, to reach its exit. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_PUZZLE_H
#define POKEROGUEC_BOT_PUZZLE_H
#include "field/level_route.h"

enum { PUZZLE_TOUCHES_MAX = 40 };

struct puzzle_plan {
    uint64_t shunned; /* the marks that it keeps off, beside those that run a rule */
    int count;
    struct point cells[PUZZLE_TOUCHES_MAX]; /* from the exit back to the next one to touch */
};

/* Plays the walk out. False if there is no way, a rule thwarts it, or it costs a life. */
bool puzzle_walk(struct level_trial *trial, struct point cell, uint64_t shunned);
/* The plan of fewest touches that keeps off the marks in `shunned`; false if none is found. It
 * plays by the level's rules and clock, but leaves its enemies to be dodged on the way. */
bool puzzle_solve(const struct level_trial *start, uint64_t shunned, struct puzzle_plan *out);

#endif

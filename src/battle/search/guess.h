/* guess.h - battles that might lie behind what one side sees. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_GUESS_H
#define POKEROGUEC_BATTLE_SEARCH_GUESS_H
#include "battle/state.h"

/* The battle_view of `side`, with its plain guesses at unseen moves, items and creatures replaced
 * by random draws that fit what has been seen. */
struct battle guess_world(const struct battle *battle, int side, struct rng *rng);

#endif

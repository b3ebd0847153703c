/* evaluate.h - the chance of winning a battle, judged without playing on. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_EVALUATE_H
#define POKEROGUEC_BATTLE_SEARCH_EVALUATE_H
#include "battle/search/matchups.h"

enum { SURE_WIN = 1 << 14 };

/* Of a battle that is over. To catch a wild creature or to part from it is a win for the player;
 * any other end with no winner counts half. */
int evaluate_ending(const struct battle *battle, int side);
/* 0 to SURE_WIN. */
int evaluate_chance(const struct battle *battle, int side, const struct matchups *matchups);

#endif

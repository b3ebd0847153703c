/* evaluate.h - the chance of winning a battle, judged without playing on. */
#ifndef POKEROGUEC_BATTLE_SEARCH_EVALUATE_H
#define POKEROGUEC_BATTLE_SEARCH_EVALUATE_H
#include "battle/search/matchups.h"

enum { SURE_WIN = 1 << 14 };

/* 0 to SURE_WIN. A battle that has ended with no winner counts half. */
int evaluate_chance(const struct battle *battle, int side, const struct matchups *matchups);

#endif

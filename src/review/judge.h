/* judge.h - how one order compares with the best, for all that its side could see. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_REVIEW_JUDGE_H
#define POKEROGUEC_REVIEW_JUDGE_H
#include "game/game_battle.h"
#include "review/calibration.h"

enum { JUDGE_FULL_EFFORT = 100 };

/* An order, and the chance of winning after it, from 0 to SURE_WIN. */
struct option_chance {
    struct order order;
    int chance;
    /* What that was made from: */
    int search_chance;
    struct circumstances circumstances;
};

/* If nothing better was found, the two are the same. */
struct judgement {
    struct option_chance played, best;
};

/* `played` must be legal. To catch a wild creature, or to get away from it, counts as a win. The
 * answer depends on nothing that battle_view hides. Less `effort`, down to 1, is quicker and
 * rougher. */
struct judgement judge_order(struct game_battle at, struct order played, int effort,
                             struct rng rng);

#endif

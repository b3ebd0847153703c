/* dice.h - random draws that fall every way in turn, so that a chance can be counted.
 *
 * Run the same code from the same state until dice_next_way is false. Each run takes another way
 * through its draws, and `weight` then says how likely that way is. Ways that get too unlikely to
 * be told apart go on at random, which bounds the number of runs and leaves the sums unbiased. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_DICE_H
#define POKEROGUEC_BATTLE_DICE_H
#include "base/rng.h"

/* The weight of all ways together, but for rounding. */
#define DICE_CERTAIN (INT64_C(1) << 40)

enum { DICE_FORKS_MAX = 48 };

/* Of `count` equally likely numbers, the `width` from `first` on, which all lead to the same. */
struct fork {
    int first, width, count;
};

struct dice {
    int64_t weight;
    int64_t least_weight;
    bool settled; /* no later draw of this run matters, so none forks */
    int depth, known_depth;
    struct fork forks[DICE_FORKS_MAX];
    struct rng rng;
};

/* About `most_ways` runs will do. */
void dice_start(struct dice *dice, int most_ways);
bool dice_next_way(struct dice *dice);

/* 0..limit-1. */
int dice_below(struct dice *dice, int limit);
bool dice_chance(struct dice *dice, int times, int out_of);
/* One of the values, of which equal ones are neighbours. */
int dice_among(struct dice *dice, const int *values, int count);

#endif

/* dice.c - random draws that fall every way in turn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/dice.h"

#include <stddef.h>

static void begin_way(struct dice *dice) {
    dice->weight = DICE_CERTAIN;
    dice->settled = false;
    dice->depth = 0;
}

void dice_start(struct dice *dice, int most_ways) {
    dice->least_weight = DICE_CERTAIN / most_ways;
    dice->known_depth = 0;
    dice->rng = (struct rng){0};
    begin_way(dice);
}

bool dice_next_way(struct dice *dice) {
    for (dice->known_depth = dice->depth; dice->known_depth > 0; dice->known_depth--) {
        struct fork *fork = &dice->forks[dice->known_depth - 1];
        fork->first += fork->width;
        if (fork->first < fork->count)
            break;
    }
    begin_way(dice);
    return dice->known_depth > 0;
}

/* NULL if this draw is left to chance, as all after it then are. */
static struct fork *next_fork(struct dice *dice, int count, int branches) {
    dice->settled |= dice->weight < dice->least_weight * branches || dice->depth == DICE_FORKS_MAX;
    if (dice->settled)
        return NULL;
    struct fork *fork = &dice->forks[dice->depth++];
    if (dice->depth > dice->known_depth)
        *fork = (struct fork){.count = count};
    return fork;
}

static int take(struct dice *dice, struct fork *fork, int width) {
    fork->width = width;
    dice->weight = dice->weight * width / fork->count;
    return fork->first;
}

int dice_below(struct dice *dice, int limit) {
    struct fork *fork = next_fork(dice, limit, limit);
    return fork ? take(dice, fork, 1) : rng_below(&dice->rng, limit);
}

bool dice_chance(struct dice *dice, int times, int out_of) {
    if (times <= 0 || times >= out_of)
        return times > 0;
    struct fork *fork = next_fork(dice, out_of, 2);
    if (!fork)
        return rng_chance(&dice->rng, times, out_of);
    return take(dice, fork, fork->first == 0 ? times : out_of - times) == 0;
}

int dice_among(struct dice *dice, const int *values, int count) {
    int branches = 1;
    for (int i = 1; i < count; i++)
        branches += values[i] != values[i - 1];
    struct fork *fork = next_fork(dice, count, branches);
    if (!fork)
        return values[rng_below(&dice->rng, count)];
    int end = fork->first + 1;
    while (end < count && values[end] == values[fork->first])
        end++;
    return values[take(dice, fork, end - fork->first)];
}

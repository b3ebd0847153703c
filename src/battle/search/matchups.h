/* matchups.h - how hard each creature hits each of the other side's, as the engine has it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_MATCHUPS_H
#define POKEROGUEC_BATTLE_SEARCH_MATCHUPS_H
#include "battle/state.h"

/* HP and damage are in these parts of a creature's full HP. */
enum { FULL_HP = 1024 };

/* The mean damage of a turn with the best move of each kind. */
struct punch {
    int16_t physical;
    int16_t special;
};

/* What holds against any foe. */
struct talents {
    int speed;
    int healing;  /* the damage in a turn that its moves make up for */
    int ailments; /* how many of its moves do nothing but give one */
};

/* Between fresh creatures, with no stages, statuses or screens, so it holds for many turns. */
struct matchups {
    struct punch punches[SIDE_COUNT][PARTY_MAX][PARTY_MAX]; /* by attacker, then target */
    struct talents talents[SIDE_COUNT][PARTY_MAX];
};

/* For the creatures that have HP. */
void matchups_make(struct matchups *matchups, const struct battle *battle);

#endif

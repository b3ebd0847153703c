/* state.h - all that a versus battle adds to a game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_VERSUS_STATE_H
#define POKEROGUEC_GAME_VERSUS_STATE_H
#include "battle/choice.h"

/* Who gives the second side's orders: an enum skill, or this. Saves hold the number. */
enum { VERSUS_SECOND_PLAYER = SKILL_COUNT, VERSUS_OPPONENTS };

struct versus {
    struct battle battle;
    struct rng rng;           /* for the opponent's choices */
    struct order first_order; /* kept from the battle while a second player chooses */
};

#endif

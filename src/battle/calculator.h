/* calculator.h - one hit, set up by hand, as a damage calculator asks for it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_CALCULATOR_H
#define POKEROGUEC_BATTLE_CALCULATOR_H
#include "battle/strike.h"

/* SIDE_PLAYER attacks. No ability acts on entry, so the stages and weather are just as given. */
struct calculation {
    struct creature creatures[SIDE_COUNT];
    int stages[SIDE_COUNT]; /* of the stats that the move attacks with and is defended with */
    int move;
    int weather;
    bool shields[SHIELD_COUNT]; /* the defender's */
    bool critical;
};

struct battle calculator_battle(const struct calculation *calculation);
/* The damage of one hit that lands, at each roll; zeros if the move has no effect. A move of
 * random power has its middle one. */
void calculator_rolls(const struct calculation *calculation, int rolls[ROLL_COUNT]);

#endif

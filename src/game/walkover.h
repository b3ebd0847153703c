/* walkover.h - whether a battle is as good as won, for all that one side knows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_WALKOVER_H
#define POKEROGUEC_GAME_WALKOVER_H
#include "battle/orders.h"

enum walkover {
    WALKOVER_SURE,
    WALKOVER_NEW_SPECIES, /* a wild one, which the player may want to catch */
    WALKOVER_AT_RISK,     /* the active creature could faint in this turn */
    WALKOVER_IN_DOUBT,
};

/* Sure if the active creature, using only its plain attacks, wins with HP to spare in each of many
 * trials; `attack` is then the next. The same battle always gets the same answer. */
enum walkover walkover_judge(const struct battle *battle, int side, struct order *attack);
/* Much the same as WALKOVER_SURE, but it leaves the end of the turn to the trials. A run file
 * records when the hint is given, so this is one of the rules. */
bool walkover_is_worth_a_hint(const struct battle *battle, int side);

#endif

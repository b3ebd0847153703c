/* odds.h - the chances that a turn rolls against, which the forecast shows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_ODDS_H
#define POKEROGUEC_BATTLE_ODDS_H
#include "battle/strike.h"

/* 0 to 100; 0 if the foe is out of reach. */
int odds_hit_percent(const struct strike *strike);
/* One hit in this many is critical; 0 for never. */
int odds_critical_one_in(const struct strike *strike);

/* With stages, weather and paralysis. */
int odds_speed(const struct battle *battle, int side);
/* Positive if the player's legal order is carried out first, negative if the foe's, and 0 for a
 * coin toss. One turn in HASTY_ONE_IN is `hasty`, for both sides alike. */
int odds_first(const struct battle *battle, const struct order orders[SIDE_COUNT], bool hasty);
enum { HASTY_ONE_IN = 5 };

enum { SHAKES_TO_CATCH = 4, SHAKE_ODDS_OUT_OF = 65536, ESCAPE_ODDS_OUT_OF = 256 };

/* That the wild creature stays in the ball for one shake, if it is thrown in turn `turn`. */
int odds_shake(const struct battle *battle, int ball, int turn);
/* That the player gets away, if it may try. */
int odds_escape(const struct battle *battle);

#endif

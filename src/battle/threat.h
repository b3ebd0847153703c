/* threat.h - the worst that the foe is likely to do, for all that one side knows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_THREAT_H
#define POKEROGUEC_BATTLE_THREAT_H
#include "battle/forecast.h"

struct threat {
    int move; /* MOVE_NONE if none that the foe is thought to have does damage; MOVE_SPIKES if those
               * would knock the member out as it came in */
    bool move_is_guess;       /* the foe has not shown it */
    struct forecast forecast; /* from the foe's side, against a creature that does nothing */
};

/* Against the active creature, or any other able member as it would be after coming in. The foe
 * must be standing. Damage beyond a knockout counts for nothing. */
struct threat threat_against(const struct battle *battle, int side, int member);
/* The same, but all the damage counts, as it would after healing. The chance of a knockout is that
 * of whichever move is surest of it. */
struct threat threat_hardest(const struct battle *battle, int side, int member);

/* How well the best of that member's attacks suits the foe. */
struct answer {
    int effectiveness; /* in quarters */
    bool guess;        /* it is less if the foe has the other of its abilities */
};
struct answer threat_answer(const struct battle *battle, int side, int member);

#endif

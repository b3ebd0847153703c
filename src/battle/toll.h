/* toll.h - what the end of this turn will cost a creature, for all that one side knows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TOLL_H
#define POKEROGUEC_BATTLE_TOLL_H
#include "battle/state.h"

/* Holds for a turn in which neither side does anything. */
struct toll {
    int least, most; /* HP lost less HP healed, counted in full however little it has */
    bool may_faint, will_faint;
    bool guess; /* it hangs on an unknown ability or item, or on Future Sight */
};

/* Each is for a battle that waits for orders. `member` is the active creature or an able reserve,
 * whose toll includes what it loses in coming in. */
struct toll toll_of_own(const struct battle *battle, int side, int member);
struct toll toll_of_foe(const struct battle *battle, int side);
/* Whether the member may outlive a hit of that much, or of as much as it can bear, only to faint at
 * the end of the turn. */
bool toll_may_finish(const struct battle *battle, int side, int member, int damage);

#endif

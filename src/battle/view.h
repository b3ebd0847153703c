/* view.h - a battle as one side knows it. */
#ifndef POKEROGUEC_BATTLE_VIEW_H
#define POKEROGUEC_BATTLE_VIEW_H
#include "battle/state.h"

/* A copy for `side` to look ahead on. It holds guesses in place of the other side's unseen moves,
 * unseen creatures and waiting order, and of the counters that nobody sees; and `rng` in place of
 * the coming random numbers. Stats and abilities on the field stay, as the forecast shows them. */
struct battle battle_view(const struct battle *battle, int side, struct rng rng);

#endif

/* view.h - a battle as one side knows it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_VIEW_H
#define POKEROGUEC_BATTLE_VIEW_H
#include "battle/state.h"

/* Whether the other side knows a member's ability, or which item it holds. That it holds one is
 * never a secret, nor are the stats of a creature that has come out. */
bool view_knows_ability(const struct team *team, int member);
bool view_knows_item(const struct team *team, int member);
/* Whether it knows the move in that slot of the active creature. */
bool view_knows_move(const struct team *team, int slot);
/* Whether the active creature's sleep dates from before the battle, which holds no doubt for it. */
bool view_came_asleep(const struct team *team);

/* Stands in a view for an item that is not known. It does nothing in a battle. */
enum { ITEM_UNKNOWN = ITEM_EVERSTONE };

/* A copy for `side` to look ahead on. It holds guesses in place of the other side's unseen moves,
 * abilities, items, creatures and waiting order, and of the counters that nobody sees; and `rng`
 * in place of the coming random numbers. `side` has the same legal orders in it. */
struct battle battle_view(const struct battle *battle, int side, struct rng rng);

enum { VIEWS_MAX = 2 };
/* A view for each ability that the other side's active creature may have, all equally likely.
 * Returns how many. */
int battle_views(const struct battle *battle, int side, struct battle views[VIEWS_MAX]);

#endif

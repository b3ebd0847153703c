/* item_worth.h - how well a held item suits a creature, going by its perks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_ITEM_WORTH_H
#define POKEROGUEC_GAME_ADVENTURE_ITEM_WORTH_H
#include "battle/battle.h"

/* Roughly the thousandths that it adds to the creature's strength; below 0 if it is a burden. */
int item_worth(const struct creature *creature, int item);
/* One of the items that suit it best, of those that cost at most `dearest` and that none of the
 * `others` holds; ITEM_NONE if none suits it. */
int item_worth_pick(const struct creature *creature, int dearest, struct party_view others,
                    struct rng *rng);

#endif

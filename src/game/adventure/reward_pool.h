/* reward_pool.h - dealing the cards of a draft, from the rows of rewards.def. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_REWARD_POOL_H
#define POKEROGUEC_GAME_ADVENTURE_REWARD_POOL_H
#include "game/adventure/draft_state.h"
#include "game/adventure/traveller.h"

/* Three different cards of the draft's grade, each of use to the traveller. If it has been dealt
 * before, none of them is one of those. */
void reward_pool_deal(const struct traveller *traveller, struct draft *draft, struct rng *rng);

#endif

/* rewards.h - what a reward does to a traveller. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_REWARDS_H
#define POKEROGUEC_GAME_ADVENTURE_REWARDS_H
#include "base/events.h"
#include "game/adventure/draft_state.h"
#include "game/adventure/traveller.h"

/* A charm needs room. Items and money past what can be carried are left behind. */
void rewards_grant(struct traveller *traveller, struct reward reward, struct events *events);
/* A whole draft, for a traveller whom nobody steers: takes the card that is worth most, and puts it
 * to use at once. Of charms it takes only those that suit a boss. */
void rewards_draft_unaided(struct traveller *traveller, enum draft_grade grade, int charm,
                           struct rng *rng);

#endif

/* drafter.h - the bot in a draft. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_DRAFTER_H
#define POKEROGUEC_BOT_ADVENTURE_DRAFTER_H
#include "game/game.h"

/* The card that adds most to its party and its plan. */
struct command drafter_choose(const struct game *game);
/* Any card, and any charm to make room for it. */
struct command drafter_choose_at_random(const struct game *game, struct rng *rng);

#endif

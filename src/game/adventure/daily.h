/* daily.h - what sets one day's adventure apart. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DAILY_H
#define POKEROGUEC_GAME_ADVENTURE_DAILY_H
#include "game/game.h"

/* Gives the setup a rank, a challenge or a starting charm, by its seed: the date. */
void daily_set_rule(struct setup *setup);

#endif

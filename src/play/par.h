/* par.h - what the bot scores on an adventure. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_PAR_H
#define POKEROGUEC_PLAY_PAR_H
#include "game/game.h"

/* As `simulate` gives it, up to the title or a loss. It takes a whole run: about half a second. */
int par_score(const struct setup *setup);

#endif

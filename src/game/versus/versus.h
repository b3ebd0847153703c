/* versus.h - one battle between the setup's two teams. It is over once it has a verdict. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_VERSUS_VERSUS_H
#define POKEROGUEC_GAME_VERSUS_VERSUS_H
#include "game/rules.h"

/* What "the same level for all" means. */
enum { VERSUS_EVEN_LEVEL = 50 };

extern const struct rules versus_rules;

static inline bool versus_has_two_players(const struct game *game) {
    return game->setup.mode == MODE_VERSUS && game->setup.opponent == VERSUS_SECOND_PLAYER;
}

#endif

/* arcade.h - a sequence of levels, with score and lives carried from one to the next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ARCADE_ARCADE_H
#define POKEROGUEC_GAME_ARCADE_ARCADE_H
#include "game/rules.h"

extern const struct rules arcade_rules;

/* The points made in the current level. */
int arcade_level_score(const struct game *game);

#endif

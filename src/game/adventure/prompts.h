/* prompts.h - which commands each phase of an adventure takes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_PROMPTS_H
#define POKEROGUEC_GAME_ADVENTURE_PROMPTS_H
#include "game/game.h"

void prompts_list_choices(const struct game *game, struct choices *out);

#endif

/* training.h - lasting changes to a creature: effort, a nature, the other ability. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_TRAINING_H
#define POKEROGUEC_GAME_ADVENTURE_TRAINING_H
#include "battle/creature.h"
#include "game/adventure/draft_state.h"

/* The effort that the stat can still take. */
int training_room(const struct creature *creature, int stat);
/* The creature as a reward of one of those kinds would leave it. */
struct creature training_result(const struct creature *creature, struct reward reward);

#endif

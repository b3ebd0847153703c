/* tactician.h - the bot in a battle, going by the forecast. */
#ifndef POKEROGUEC_BOT_ADVENTURE_TACTICIAN_H
#define POKEROGUEC_BOT_ADVENTURE_TACTICIAN_H
#include "game/game.h"

/* For PHASE_BATTLE. */
struct command tactician_choose(const struct game *game, struct rng *rng);

#endif

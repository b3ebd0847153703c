/* shopper.h - the bot spending its money, and choosing its rewards. */
#ifndef POKEROGUEC_BOT_ADVENTURE_SHOPPER_H
#define POKEROGUEC_BOT_ADVENTURE_SHOPPER_H
#include "game/game.h"

/* Whether a Mart is worth the walk, without knowing what it stocks. */
bool shopper_needs_supplies(const struct adventure *adventure);
/* For PHASE_MART and PHASE_REWARD. */
struct command shopper_choose(const struct game *game);
struct command shopper_pick_reward(const struct adventure *adventure);

#endif

/* shopper.h - the bot spending its money. */
#ifndef POKEROGUEC_BOT_ADVENTURE_SHOPPER_H
#define POKEROGUEC_BOT_ADVENTURE_SHOPPER_H
#include "bot/bot.h"

/* Whether a Mart is worth the walk, without knowing what it stocks. */
bool shopper_needs_supplies(const struct adventure *adventure);
/* For PHASE_MART. */
struct command shopper_choose(const struct game *game, enum bot_skill skill);

/* The card that adds most to its party and its plan. */
struct command drafter_choose(const struct game *game);
/* Any card, and any charm to make room for it. */
struct command drafter_choose_at_random(const struct game *game, struct rng *rng);

#endif

/* shopper.h - the bot spending its money. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_SHOPPER_H
#define POKEROGUEC_BOT_ADVENTURE_SHOPPER_H
#include "bot/bot.h"

/* Whether a Mart is worth the walk, without knowing what it stocks. */
bool shopper_needs_supplies(const struct adventure *adventure);
/* For PHASE_MART. */
struct command shopper_choose(const struct game *game, enum bot_skill skill);

#endif

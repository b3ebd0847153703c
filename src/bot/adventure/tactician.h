/* tactician.h - the bot in a battle, going by the forecast. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_TACTICIAN_H
#define POKEROGUEC_BOT_ADVENTURE_TACTICIAN_H
#include "bot/bot.h"

/* For PHASE_BATTLE. */
struct command tactician_choose(struct bot *bot, const struct game *game);

#endif

/* versus_bot.h - the bot in a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_VERSUS_BOT_H
#define POKEROGUEC_BOT_VERSUS_BOT_H
#include "bot/bot.h"

/* For whichever side is to choose. */
struct command versus_bot_choose(struct bot *bot, const struct game *game);

#endif

/* level_bot.h - the bot in a level: it follows its route as far as that looks safe. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_LEVEL_BOT_H
#define POKEROGUEC_BOT_LEVEL_BOT_H
#include "bot/bot.h"

struct command level_bot_choose(struct bot *bot, const struct game *game);

#endif

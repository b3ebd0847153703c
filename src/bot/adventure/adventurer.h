/* adventurer.h - the bot in an adventure: an answer to each of its prompts. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_ADVENTURER_H
#define POKEROGUEC_BOT_ADVENTURE_ADVENTURER_H
#include "bot/bot.h"

struct command adventurer_choose(struct bot *bot, const struct game *game);

#endif

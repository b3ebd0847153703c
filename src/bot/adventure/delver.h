/* delver.h - the bot inside a gym or a landmark. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_DELVER_H
#define POKEROGUEC_BOT_ADVENTURE_DELVER_H
#include "bot/bot.h"

struct command delver_choose(struct bot *bot, const struct game *game);

#endif

/* navigator.h - the bot on the maps of an adventure: where it goes next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_NAVIGATOR_H
#define POKEROGUEC_BOT_ADVENTURE_NAVIGATOR_H
#include "bot/bot.h"

/* For PHASE_WALK. */
struct command navigator_choose(struct bot *bot, const struct game *game);

#endif

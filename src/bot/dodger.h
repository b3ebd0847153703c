/* dodger.h - the bot in a level: it follows its route as far as that looks safe. */
#ifndef POKEROGUEC_BOT_DODGER_H
#define POKEROGUEC_BOT_DODGER_H
#include "bot/bot.h"

struct command dodger_choose(struct bot *bot, const struct game *game);

#endif

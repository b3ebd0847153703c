/* rambler.h - the bot on the maps of an adventure: where it goes next. */
#ifndef POKEROGUEC_BOT_ADVENTURE_RAMBLER_H
#define POKEROGUEC_BOT_ADVENTURE_RAMBLER_H
#include "bot/bot.h"

/* For PHASE_WALK. */
struct command rambler_choose(struct bot *bot, const struct game *game);

#endif

/* encounter_choice.h - the bot weighing an encounter's terms against the state of its run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_ENCOUNTER_CHOICE_H
#define POKEROGUEC_BOT_ADVENTURE_ENCOUNTER_CHOICE_H
#include "bot/bot.h"

/* For PHASE_ENCOUNTER. */
struct command encounter_choose(struct bot *bot, const struct game *game);

#endif

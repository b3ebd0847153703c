/* classic_bot.h - the bot on a map: it walks up to the nearest unbeaten trainer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_CLASSIC_BOT_H
#define POKEROGUEC_BOT_CLASSIC_BOT_H
#include "field/field.h"
#include "game/command.h"

struct command classic_bot_choose(const struct field *field, struct rng *rng);

#endif

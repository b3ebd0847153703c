/* forager.h - the bot's detours: what on a map is worth going out of its way for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_FORAGER_H
#define POKEROGUEC_BOT_ADVENTURE_FORAGER_H
#include "bot/bot.h"

/* How far it goes out of its way for each, in the cost of the ground. */
struct taste {
    int trainer;
    int recruit;  /* while the party is full */
    int training; /* any battle when it is behind, or a recruit while there is room */
    int find;
    int prize;          /* a cache, an encounter or a landmark */
    int patience_moves; /* after so many on one map it makes no more detours */
    bool hoards;        /* it fights all that it can, and tours the maps beside its route */
};

const struct taste *forager_taste(const struct bot *bot);
/* The next command of the nearest detour that is to its taste; false if there is none.
 * `training` says that it is at its goal, and not ready. */
bool forager_choose(struct bot *bot, const struct game *game, bool training, struct command *out);
/* The next map on its way to `goal`, which for a hoarder is each one beside its route first. */
struct point forager_next_map(struct bot *bot, const struct game *game, struct point goal);

#endif

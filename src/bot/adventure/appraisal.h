/* appraisal.h - what the bot thinks of moves and creatures, from their pages in the dex. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_APPRAISAL_H
#define POKEROGUEC_BOT_ADVENTURE_APPRAISAL_H
#include "bot/bot.h"

/* The gain is in percent of the worth of the moves that it has now; 0 if it is better off as it is.
 */
struct lesson_plan {
    int slot, gain_percent;
};

/* Which move, if any, the creature should give up for `move`. */
struct lesson_plan appraise_lesson(const struct creature *creature, int move, enum bot_skill skill);
/* How well it would do against creatures of a type, or of any for TYPE_NONE; 0 if it has fainted.
 */
int appraise_match(const struct adventure *adventure, const struct creature *creature, int type);

/* The member that the party would miss least. */
int appraise_weakest(const struct adventure *adventure);
/* Whether such a creature deserves a place in the party, if need be that of the weakest. */
bool appraise_is_recruit(const struct adventure *adventure, int species, int level);

#endif

/* coach.h - the bot building its team: who is in it, who leads, and what they learn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_COACH_H
#define POKEROGUEC_BOT_ADVENTURE_COACH_H
#include "bot/bot.h"

/* A stone, a machine or an item to hold, and the member that it would do most for. */
struct gift {
    struct command use;
    int gain_percent; /* 0 if it is no good to anyone */
};

struct gift coach_plan_gift(const struct adventure *adventure, enum bot_skill skill, int item);

/* Each is false if there is nothing to do. The lead is to face a type, or TYPE_NONE for any. */
bool coach_use_item(const struct adventure *adventure, enum bot_skill skill, struct command *out);
bool coach_pick_lead(const struct adventure *adventure, int type, struct command *out);

/* For PHASE_NEWCOMER, PHASE_LESSONS and PHASE_CENTER. */
struct command coach_place_newcomer(const struct adventure *adventure);
struct command coach_pick_lesson(const struct adventure *adventure, enum bot_skill skill);
struct command coach_use_center(const struct adventure *adventure, enum bot_skill skill);

#endif

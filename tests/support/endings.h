/* endings.h - saved adventures that end at once, as if a person had played them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_ENDINGS_H
#define POKEROGUEC_TESTS_SUPPORT_ENDINGS_H
#include "play/play.h"

#define PROFILE_FILE ".local/share/pokeroguec/profile"

/* With its starters, at the first step. `notices` must outlive it. */
struct play *endings_start(struct launch_plan plan, struct diag *notices);
#define ROGUE_PLAN(...) ((struct launch_plan){.difficulty = DIFFICULTY_ROGUE, .seed = __VA_ARGS__})

/* To a wild Mewtwo, and in the Hall of Fame with four badges. */
void endings_lose(struct play *play);
void endings_win(struct play *play);
/* A whole run, which is then left. */
void endings_play(struct launch_plan plan, void (*end)(struct play *play));

#endif

/* run_story.h - a run file as plain text, to pass on: the team, the route, the battles, the end. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_RUN_STORY_H
#define POKEROGUEC_PLAY_RUN_STORY_H
#include "game/game.h"
#include "text/article.h"

/* `descriptor` is as for run_reader_try. On false nothing is added, and `diag` has the cause. */
bool run_story_add(struct article *article, const char *path, int descriptor, struct diag *diag);
/* Its last part: what a friend types to start the same adventure. */
void run_story_add_command(struct article *article, const struct setup *setup);

#endif

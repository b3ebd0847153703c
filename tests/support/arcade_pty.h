/* arcade_pty.h - starting a level and working the menus by looking at the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_ARCADE_PTY_H
#define POKEROGUEC_TESTS_SUPPORT_ARCADE_PTY_H
#include "tests/support/pty.h"

/* `config` may be NULL. The level's file is trial.level, in the home. */
struct pty *arcade_start(const char *level, const char *config);
/* Moves a list's selection to the line that holds `text`. */
void menu_select(struct pty *pty, const char *text);
void menu_choose(struct pty *pty, const char *text);
/* The number that follows "Score: ". */
int arcade_shown_score(const struct pty *pty);
/* Asserts that the `scores` command prints this. */
void assert_scores_list(const char *part);

#endif

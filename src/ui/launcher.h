/* launcher.h - going from the menus into a game, and back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_LAUNCHER_H
#define POKEROGUEC_UI_LAUNCHER_H
#include "ui/ui.h"

/* Takes the game over, and closes every screen to make way for the game's. */
void launcher_begin(struct ui *ui, struct play *play);
/* Starts a game from a menu, or says there why it cannot start. */
void launcher_start(struct ui *ui, const struct launch_plan *launch);
/* The same for a game in a run file. */
void launcher_resume(struct ui *ui, const char *path);
/* Back to the title menu if the game came from there, else to the shell. */
void launcher_leave(struct ui *ui);

#endif

/* level.h - playing a level, in real time or in turns. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_LEVEL_H
#define POKEROGUEC_UI_SCREENS_LEVEL_H
#include "ui/ui.h"

extern const struct screen level_screen;

/* Gives the player a moment, if the clock is running on the screen. */
void level_pause_real_time(struct ui *ui);

#endif

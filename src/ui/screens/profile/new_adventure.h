/* new_adventure.h - the next run's difficulty, rank, starters and challenges, on one screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_NEW_ADVENTURE_H
#define POKEROGUEC_UI_SCREENS_PROFILE_NEW_ADVENTURE_H
#include "ui/ui.h"

void new_adventure_open(struct ui *ui);

#endif

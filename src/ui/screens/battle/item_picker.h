/* item_picker.h - the bag in a battle: a ball to throw, or a medicine and who gets it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_ITEM_PICKER_H
#define POKEROGUEC_UI_SCREENS_BATTLE_ITEM_PICKER_H
#include "ui/ui.h"

/* Each opens a picker over the fight, or says why there is nothing to pick. */
void ball_picker_open(struct ui *ui);
void medicine_picker_open(struct ui *ui);
/* The kinds of ball in the bag. Returns how many. */
int ball_picker_list(const struct battle_view *view, int items[ITEM_COUNT]);

#endif

/* move_rows.h - a row of forecast for each of the player's moves, and one for the foe's threat. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_MOVE_ROWS_H
#define POKEROGUEC_UI_SCREENS_BATTLE_MOVE_ROWS_H
#include "ui/ui.h"

void move_rows_headings(struct ui *ui);
/* On row `y` of the panel's list. */
void move_rows_own(struct ui *ui, int y, enum style style, struct order order);
void move_rows_threat(struct ui *ui, struct area row);

#endif

/* moves.h - choosing a move: one to remember, to forget or to refill. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_MOVES_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_MOVES_H
#include "ui/screens/popup.h"

void reminder_open(struct ui *ui);
/* Teaches the focus's move, by its item or else as a reminder, or refills a move with the item.
 * Asks for the slot where that is open. On success it closes the browser that it was called from.
 */
void slots_settle(struct ui *ui, struct focus focus);

#endif

/* outlook.h - between the creatures: what the turn holds, what the foe has shown, the ways out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_OUTLOOK_H
#define POKEROGUEC_UI_SCREENS_BATTLE_OUTLOOK_H
#include "ui/ui.h"

/* `order` is the one that is highlighted. */
void outlook_draw(struct ui *ui, struct order order);
/* What the end of the turn will cost an able member, in as many rows off `notes` as that takes. */
void outlook_draw_toll(struct ui *ui, struct area *notes, int member);

#endif

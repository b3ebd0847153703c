/* outlook.h - between the creatures: who goes first, what the foe has shown, and the ways out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_OUTLOOK_H
#define POKEROGUEC_UI_SCREENS_BATTLE_OUTLOOK_H
#include "ui/ui.h"

/* `order` is the one that is highlighted. */
void outlook_draw(struct ui *ui, struct order order);

#endif

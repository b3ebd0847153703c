/* benches.h - both teams of a battle, in the panes that a large window has for them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_BENCHES_H
#define POKEROGUEC_UI_SCREENS_BATTLE_BENCHES_H
#include "ui/ui.h"

void benches_draw(struct ui *ui);

#endif

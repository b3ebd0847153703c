/* auto_battle.h - playing out, at once, a battle whose result is not in doubt. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_AUTO_BATTLE_H
#define POKEROGUEC_UI_SCREENS_BATTLE_AUTO_BATTLE_H
#include "ui/ui.h"

/* Says why, if it will not begin or has to stop. */
void auto_battle_play(struct ui *ui);

#endif

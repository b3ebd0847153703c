/* fight.h - choosing a move, with the forecast for each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_FIGHT_H
#define POKEROGUEC_UI_SCREENS_BATTLE_FIGHT_H
#include "ui/screen.h"

extern const struct screen fight_screen;

#endif

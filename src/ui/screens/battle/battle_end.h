/* battle_end.h - how a battle came out, on show until a key is pressed. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_BATTLE_END_H
#define POKEROGUEC_UI_SCREENS_BATTLE_BATTLE_END_H
#include "ui/screen.h"

extern const struct screen battle_end_screen;

#endif

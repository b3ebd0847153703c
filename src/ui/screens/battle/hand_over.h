/* hand_over.h - what two players watch together, before one of them gives an order. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_HAND_OVER_H
#define POKEROGUEC_UI_SCREENS_BATTLE_HAND_OVER_H
#include "ui/screen.h"

extern const struct screen hand_over_screen;

#endif

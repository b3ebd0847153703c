/* fly.h - choosing a visited Center to fly to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_FLY_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_FLY_H
#include "ui/ui.h"

void fly_open(struct ui *ui);

#endif

/* travel.h - asking where to travel. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_TRAVEL_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_TRAVEL_H
#include "ui/ui.h"

void travel_open(struct ui *ui);

#endif

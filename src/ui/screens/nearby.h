/* nearby.h - what is around the player, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_NEARBY_H
#define POKEROGUEC_UI_SCREENS_NEARBY_H
#include "ui/ui.h"

void nearby_open(struct ui *ui);

#endif

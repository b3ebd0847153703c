/* targets.h - picking a thing, a creature or a trainer of the map to travel to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_TARGETS_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_TARGETS_H
#include "ui/ui.h"

void targets_open(struct ui *ui);

#endif

/* world.h - walking on an adventure's map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_WORLD_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_WORLD_H
#include "ui/screen.h"

extern const struct screen world_screen;

#endif

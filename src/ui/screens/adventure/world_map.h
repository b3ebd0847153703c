/* world_map.h - the maps that are known, the gyms and the League, and travelling to one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_WORLD_MAP_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_WORLD_MAP_H
#include "ui/ui.h"

void world_map_open(struct ui *ui);

#endif

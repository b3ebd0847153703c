/* map.h - walking on a generated map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_MAP_H
#define POKEROGUEC_UI_SCREENS_MAP_H
#include "ui/ui.h"

extern const struct screen map_screen;

/* The keys that an adventure's map has too. */
void map_act(struct ui *ui, enum action action);

#endif

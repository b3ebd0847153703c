/* building.h - inside a classic Pokémart or Pokémon Center. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BUILDING_H
#define POKEROGUEC_UI_SCREENS_BUILDING_H
#include "ui/screen.h"

extern const struct screen building_screen;

#endif

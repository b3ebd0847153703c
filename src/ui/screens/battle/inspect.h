/* inspect.h - both creatures in full, as far as the player knows them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_INSPECT_H
#define POKEROGUEC_UI_SCREENS_BATTLE_INSPECT_H
#include "ui/ui.h"

void inspect_open(struct ui *ui);

#endif

/* reference.h - every charm and every held item, from their rows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_REFERENCE_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_REFERENCE_H
#include "ui/ui.h"

void reference_open(struct ui *ui);
/* Its name, its sort, what it does, and its picture if there is room. */
void reference_draw_charm(struct ui *ui, struct area area, int charm);

#endif

/* bag.h - using an item outside a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_BAG_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_BAG_H
#include "ui/screens/adventure/browser.h"

void bag_open(struct ui *ui);
/* What is in it, in the order that it is listed. */
int bag_collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]);
void bag_draw_item(struct canvas *canvas, struct area row, enum style style,
                   const struct game *game, int item);

#endif

/* giving.h - handing a held item to a creature, starting from either of the two. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_GIVING_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_GIVING_H
#include "ui/screens/popup.h"

/* Asks which item from the bag. */
void giving_open_for_creature(struct ui *ui, struct focus creature);
/* Asks which member of the party. */
void giving_open_for_item(struct ui *ui, int item);

#endif

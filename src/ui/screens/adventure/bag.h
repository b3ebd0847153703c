/* bag.h - using an item outside a battle. */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_BAG_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_BAG_H
#include "ui/ui.h"

void bag_open(struct ui *ui);

#endif

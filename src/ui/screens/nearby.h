/* nearby.h - what is around the player, in words. */
#ifndef POKEROGUEC_UI_SCREENS_NEARBY_H
#define POKEROGUEC_UI_SCREENS_NEARBY_H
#include "ui/ui.h"

void nearby_open(struct ui *ui);

#endif

/* dex.h - the species that have been seen or caught, and where they live. */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_DEX_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_DEX_H
#include "ui/ui.h"

void dex_open(struct ui *ui);

#endif

/* pages.h - the keys that open a page from anywhere in an adventure's world. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_PAGES_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_PAGES_H
#include "ui/ui.h"

/* The party, bag, dex, world map or message log, if the action is for one; else false. */
bool pages_act(struct ui *ui, enum action action);

#endif

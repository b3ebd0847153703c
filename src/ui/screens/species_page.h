/* species_page.h - a species' page of the dex: its abilities, and the moves that it learns. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SPECIES_PAGE_H
#define POKEROGUEC_UI_SCREENS_SPECIES_PAGE_H
#include "ui/ui.h"

void species_page_open(struct ui *ui, int species);

#endif

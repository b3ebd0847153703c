/* dex.h - the species that have been seen or caught, and where they live. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_DEX_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_DEX_H
#include "ui/ui.h"

void dex_open(struct ui *ui);

/* For other lists of species: the portrait with the base stats, its homes and its family, and the
 * search by name. */
void dex_draw_species(struct ui *ui, struct area area, int species);
void dex_draw_lore(struct ui *ui, struct area area, int species);
bool dex_matches(int species, const char *typed);

#endif

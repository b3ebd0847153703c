/* species_card.h - the facts that hold for a whole species. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_SPECIES_CARD_H
#define POKEROGUEC_UI_WIDGETS_SPECIES_CARD_H
#include "ui/widgets/creature_art.h"

enum { SPECIES_PORTRAIT_ROWS = ART_ROWS + 3 };

/* The art, as large as the area allows, with the species and its types below. Returns the rows
 * used, which are at least SPECIES_PORTRAIT_ROWS. */
int species_card_portrait(struct canvas *canvas, struct area area, int species);
/* Of a base stat. */
void species_card_stat_bar(struct canvas *canvas, struct area row, int species, int stat);
/* Each takes its rows from the top of the area. */
void species_card_abilities(struct canvas *canvas, struct area *area, const uint8_t abilities[2]);
void species_card_matchups(struct canvas *canvas, struct area *area, int species, bool inverse);
/* What it evolves from and into. */
void species_card_family(struct canvas *canvas, struct area *area, int species);
/* The rows that the matchups take. */
int species_card_matchup_rows(int species, bool inverse, int columns);

#endif

/* species_card.h - the facts that hold for a whole species. */
#ifndef POKEROGUEC_UI_WIDGETS_SPECIES_CARD_H
#define POKEROGUEC_UI_WIDGETS_SPECIES_CARD_H
#include "ui/widgets/creature_art.h"

enum { SPECIES_PORTRAIT_ROWS = ART_ROWS + 3 };

/* The art, with the species and its types below. */
void species_card_portrait(struct canvas *canvas, struct area area, int species);
/* Of a base stat. */
void species_card_stat_bar(struct canvas *canvas, struct area row, int species, int stat);
/* What it evolves from and into. */
void species_card_family(struct canvas *canvas, struct area area, int species);

#endif

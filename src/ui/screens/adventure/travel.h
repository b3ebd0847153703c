/* travel.h - walking to a chosen place, a step at a time, until something new turns up. */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_TRAVEL_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_TRAVEL_H
#include "ui/ui.h"

/* Asks where to. */
void travel_open(struct ui *ui);

/* The next two start from the map's own screen. */
/* Follows whoever is there to be battled, and goes through a gate. */
void travel_to_cell(struct ui *ui, struct point cell);
/* On to its gym or League, if it has one. Flies as far as that helps. */
void travel_to_map(struct ui *ui, struct point map);

#endif

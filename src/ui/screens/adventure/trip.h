/* trip.h - walking to a chosen place, a step at a time, until something new turns up. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_TRIP_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_TRIP_H
#include "ui/ui.h"

/* Adds a sentence to `out` if a trip has just been stopped short. */
void trip_offer_to_resume(const struct ui *ui, char *out, size_t size);

/* These start from the map's own screen. */
void trip_set_out(struct ui *ui, struct destination destination);
void trip_resume(struct ui *ui);
/* To the nearest thing not yet visited. */
void trip_explore(struct ui *ui);
/* Follows whoever is there to be battled, and goes through a gate. */
void trip_to_cell(struct ui *ui, struct point cell);
/* These two fly as far as that helps. The second goes on to the map's gym or League, if it has one.
 */
void trip_to_building(struct ui *ui, struct point map, enum terrain building);
void trip_to_map(struct ui *ui, struct point map);

#endif

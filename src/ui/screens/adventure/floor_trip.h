/* floor_trip.h - travel inside a gym or a landmark. It dodges enemies, and solves no puzzle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_FLOOR_TRIP_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_FLOOR_TRIP_H
#include "ui/ui.h"

/* These start from the level's own screen. */
void floor_trip_to_cell(struct ui *ui, struct point cell);
/* A trip on this floor that something has stopped short. */
bool floor_trip_can_resume(const struct ui *ui);
void floor_trip_resume(struct ui *ui);
/* Offers the exit and the nearest things that can be reached. */
void floor_trip_ask(struct ui *ui);
/* To the nearest find; with none in reach it asks. */
void floor_trip_explore(struct ui *ui);

#endif

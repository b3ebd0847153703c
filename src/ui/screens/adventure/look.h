/* look.h - a cursor on the map, which tells what is on a cell and can be travelled to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_LOOK_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_LOOK_H
#include "ui/ui.h"

void look_open(struct ui *ui);
/* The same cursor, for choosing where to walk. */
void look_open_for_travel(struct ui *ui);
/* Outdoors or inside. */
void look_travel_to(struct ui *ui, struct point cell);
/* A click on the map: the left button travels there, or goes in where the player stands, and the
 * right one looks. */
bool look_click(struct ui *ui, struct mouse mouse);

#endif

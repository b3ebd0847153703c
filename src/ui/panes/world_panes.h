/* world_panes.h - the goal, the maps around and the things nearby, in panes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_PANES_WORLD_PANES_H
#define POKEROGUEC_UI_PANES_WORLD_PANES_H
#include "game/game.h"
#include "ui/widgets/canvas.h"

/* It takes the rows that it needs from the top of `column`. */
void goal_pane_draw(struct canvas *canvas, struct area *column, const struct game *game);
void maps_pane_draw(struct canvas *canvas, struct area pane, const struct game *game);
void nearby_pane_draw(struct canvas *canvas, struct area pane, const struct game *game);

#endif

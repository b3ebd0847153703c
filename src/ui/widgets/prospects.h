/* prospects.h - what another map holds, and how dangerous it is. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_PROSPECTS_H
#define POKEROGUEC_UI_WIDGETS_PROSPECTS_H
#include "game/game.h"
#include "ui/widgets/canvas.h"

enum { PROSPECTS_NEIGHBOUR_ROWS = 4 };

/* Whether the player has been on the map or next to it. */
bool prospects_are_known(const struct adventure *adventure, struct point map);
/* The greatest prize on a map; false if it has no more than finds, as all maps have. */
bool prospects_best_tile(const struct game *game, struct point map, struct tile *out);
/* The level of its foes, and what that is to the party. Returns the columns used. */
int prospects_draw_danger(struct canvas *canvas, struct area row, const struct adventure *adventure,
                          struct point map);
/* Its things in words, over the area's rows. */
void prospects_draw_things(struct canvas *canvas, struct area area, const struct game *game,
                           struct point map);
/* A row for each map next to the player's. */
void prospects_draw_neighbours(struct canvas *canvas, struct area area, const struct game *game);

#endif

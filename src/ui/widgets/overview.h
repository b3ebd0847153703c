/* overview.h - many maps of an adventure's world at once, a few columns each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_OVERVIEW_H
#define POKEROGUEC_UI_WIDGETS_OVERVIEW_H
#include "game/game.h"
#include "ui/widgets/canvas.h"

/* Centred on the player's map for as long as `marked` is in view too. Puts the cursor there. */
void overview_draw(struct canvas *canvas, struct area area, const struct game *game,
                   struct point marked);
/* The map that it draws at a spot within the area. */
struct point overview_map_at(struct area area, const struct game *game, struct point marked,
                             struct point spot);
/* A row for each gym and the League, with who has won there. `marked` may be SITE_NONE. */
void overview_draw_sites(struct canvas *canvas, struct area area, const struct adventure *adventure,
                         int marked);
/* That of a leader who is still to be beaten, once the gym's map has been seen; else CHARM_NONE. */
int overview_known_charm(const struct game *game, int site);
/* One row on where the rival is bound, and with how many badges. */
void overview_draw_race(struct canvas *canvas, struct area area, const struct game *game);
/* What is known of a map: where it is, its region and buildings on one row, and then its things. */
void overview_describe(struct canvas *canvas, struct area area, const struct game *game,
                       struct point map);

#endif

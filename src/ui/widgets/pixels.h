/* pixels.h - pixmaps on the screen, as half blocks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_PIXELS_H
#define POKEROGUEC_UI_WIDGETS_PIXELS_H
#include "picture/physique.h"
#include "ui/widgets/canvas.h"

/* Whether pictures are to be drawn so. If not, they are made of letters. */
bool pixels_are_shown(const struct canvas *canvas);
/* In the middle of the area, on its last row; it must fit. Clear cells are not touched. */
void pixels_draw(struct canvas *canvas, struct area area, const struct pixmap *pixmap);
/* A new pixmap of at most that size: the player's sprite, or else the built-in figure. It faces
 * left. */
struct pixmap pixels_of_species(struct canvas *canvas, int species, enum art_pose pose,
                                int most_width, int most_height);

#endif

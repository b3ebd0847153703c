/* creature_art.h - a species as coloured character art, from its body shape and types. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_CREATURE_ART_H
#define POKEROGUEC_UI_WIDGETS_CREATURE_ART_H
#include "picture/physique.h"
#include "ui/widgets/canvas.h"

enum { ART_COLUMNS = 26, ART_ROWS = 8 };

/* In the middle of the area, on its last row: in pixels and as large as fits, or else in letters.
 * Blank cells are not touched, and a number that is no species draws nothing. */
void art_draw(struct canvas *canvas, struct area area, int species, bool facing_right);
void art_draw_posed(struct canvas *canvas, struct area area, int species, bool facing_right,
                    enum art_pose pose);
/* Always in letters, from column `left` of the area. What lies outside that is left out. */
void art_draw_letters(struct canvas *canvas, struct area area, int left, int species,
                      bool facing_right, enum art_pose pose);

#endif

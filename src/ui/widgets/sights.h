/* sights.h - the things of note on a map or in a level, nearest first. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_SIGHTS_H
#define POKEROGUEC_UI_WIDGETS_SIGHTS_H
#include "game/game.h"
#include "ui/widgets/canvas.h"

enum { SIGHT_NAME_BYTES = 256 };

/* Adds to the text in `out`. */
void sights_name(const struct game *game, struct point cell, char out[SIGHT_NAME_BYTES]);
struct tile sights_tile(const struct game *game, struct point cell);
/* Its glyph and name, and the way there if the name leaves room for that. */
void sights_draw_line(struct canvas *canvas, struct area row, enum style style,
                      const struct game *game, struct point cell);
/* The next one beyond `from`, which is first the player's own cell. After the farthest comes the
 * player again. */
struct point sights_next(const struct game *game, struct point from, bool with_dots);

#endif

/* legend.h - what the glyphs of a map or a level stand for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_LEGEND_H
#define POKEROGUEC_UI_WIDGETS_LEGEND_H
#include "base/utf8.h"
#include "game/game.h"
#include "ui/widgets/canvas.h"

struct sign {
    char text[UTF8_MAX_BYTES + 1];
};

/* What a row of glyph_table is drawn with, for a sentence that points it out. */
struct sign legend_sign(const struct canvas *canvas, int row);
/* For the place that the player is in; with a NULL game, for a classic map. */
void legend_draw(struct canvas *canvas, struct area area, const struct game *game);
/* What a level's things of that style are called; NULL for plain ground. */
const char *legend_level_thing_name(enum style style);

#endif

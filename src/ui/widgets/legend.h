/* legend.h - what the glyphs of a map or a level stand for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_LEGEND_H
#define POKEROGUEC_UI_WIDGETS_LEGEND_H
#include "game/game.h"
#include "ui/widgets/canvas.h"

/* For the place that the player is in; with a NULL game, for a classic map. */
void legend_draw(struct canvas *canvas, struct area area, const struct game *game);
/* What a level's things of that style are called; NULL for plain ground. */
const char *legend_level_thing_name(enum style style);

#endif

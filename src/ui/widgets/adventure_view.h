/* adventure_view.h - an adventure's map as a picture: the look of each region, and who roams it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_ADVENTURE_VIEW_H
#define POKEROGUEC_UI_WIDGETS_ADVENTURE_VIEW_H
#include "game/game.h"
#include "ui/widgets/field_view.h"

struct tile adventure_view_ground_tile(enum region region, enum terrain terrain);
/* The style of a gym's type, or the League's. */
enum style adventure_view_site_style(int site);

struct tile adventure_view_thing_tile(const struct thing *thing);
struct tile adventure_view_actor_tile(const struct game *game, int actor);

/* Fills the area and puts the cursor on the player. */
void adventure_view_draw(struct canvas *canvas, struct area area, const struct game *game);

#endif

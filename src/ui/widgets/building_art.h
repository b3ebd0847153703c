/* building_art.h - the counter of a Mart or a Center, as a picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_BUILDING_ART_H
#define POKEROGUEC_UI_WIDGETS_BUILDING_ART_H
#include "ui/widgets/canvas.h"
#include "world/terrain.h"

void building_art_draw(struct canvas *canvas, struct area area, enum terrain building);

#endif

/* scene_view.h - a scene on the screen, in pixels or else in letters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_SCENE_VIEW_H
#define POKEROGUEC_UI_WIDGETS_SCENE_VIEW_H
#include "picture/scene.h"
#include "ui/widgets/canvas.h"

/* It fills the area, which has at least ART_ROWS. */
void scene_view_draw(struct canvas *canvas, struct area area, const struct scene *scene);
/* The pixels that that would draw, as a new pixmap. */
struct pixmap scene_view_paint(struct canvas *canvas, const struct scene *scene,
                               const struct stage *stage);

#endif

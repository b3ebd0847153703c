/* title_scene.h - the pictures around the title menu. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_TITLE_SCENE_H
#define POKEROGUEC_UI_WIDGETS_TITLE_SCENE_H
#include "ui/layout.h"
#include "ui/widgets/canvas.h"
#include "world/place.h"

enum { TITLE_SCENE_MAPS = 3 };

/* The land that the seed gives, kept from one drawing to the next. It starts as zeros. */
struct title_scene {
    uint64_t seed;
    bool is_made[TITLE_SCENE_MAPS];
    struct place maps[TITLE_SCENE_MAPS]; /* from west to east, with the start in the middle */
};

/* 80x24 at the foot of the stage, for the menu. */
struct area title_scene_sheet(const struct layout *layout);
/* In all of the stage but that sheet from `menu_row` down. */
void title_scene_draw(struct title_scene *scene, struct canvas *canvas, const struct layout *layout,
                      int menu_row, uint64_t seed);

#endif

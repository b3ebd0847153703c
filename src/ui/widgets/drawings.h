/* drawings.h - things and places, in pixels or else in letters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_DRAWINGS_H
#define POKEROGUEC_UI_WIDGETS_DRAWINGS_H
#include "game/adventure/encounter_table.h"
#include "picture/figure.h"
#include "ui/widgets/canvas.h"
#include "world/terrain.h"

enum drawing_id {
#define DRAWING(id, ...) DRAWING_##id,
#include "ui/widgets/drawings.def"
#undef DRAWING
    DRAWING_COUNT
};

struct drawing {
    enum drawing_id id;
    enum coat coat;   /* in pixels, of one that comes in several colours */
    enum style style; /* in letters */
};

/* In its usual colours. */
struct drawing drawing_of(enum drawing_id id);
struct drawing drawing_of_item(int item);
struct drawing drawing_of_charm(int charm);
struct drawing drawing_of_counter(enum terrain building);
struct drawing drawing_of_encounter(enum encounter_picture picture);

/* In the middle of the area, if it fits. In pixels it is doubled where there is room. */
void drawing_show(struct canvas *canvas, struct area area, struct drawing drawing);
void drawing_show_in_letters(struct canvas *canvas, struct area area, struct drawing drawing);

#endif

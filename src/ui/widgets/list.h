/* list.h - lines that scroll, with or without one of them selected. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_LIST_H
#define POKEROGUEC_UI_WIDGETS_LIST_H
#include "config/action.h"
#include "ui/widgets/canvas.h"

/* All that lasts between key presses; it starts as zeros. */
struct scroll {
    int top, selected;
};

/* A screen works this out afresh for each key and each drawing, so keys typed ahead, and resizes,
 * need no drawing in between. */
struct list {
    struct area area;
    int count;
    bool selectable;
};

/* Follows a scroll action, and returns whether it was one. */
bool list_act(struct list list, struct scroll *scroll, enum action action);

/* Starts a pad on which line i is row i and starts at column 0. The rows above and below the area
 * get a marker if there is more that way. End with canvas_end_pad. */
void list_begin(struct canvas *canvas, struct list list, struct scroll *scroll);
/* The markers alone, with `scroll` brought into range, for a list that is drawn without a pad. */
void list_draw_markers(struct canvas *canvas, struct list list, struct scroll *scroll);
/* The same above and below another area, for lines that take more than a row each. */
void list_draw_markers_around(struct canvas *canvas, struct area area, struct list list,
                              struct scroll *scroll);
/* After list_begin or list_draw_markers, a click on a line chooses it. This is for a list that
 * wants another kind of click, or has taller lines. */
void list_take_clicks(struct canvas *canvas, struct list list, const struct scroll *scroll,
                      enum hotspot_kind kind, int rows_each);
/* Highlights line `index` if it is selected. Returns the style for text on it: `usual` if not. */
enum style list_line(struct canvas *canvas, struct list list, const struct scroll *scroll,
                     int index, enum style usual);

#endif

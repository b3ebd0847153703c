/* pane.h - framed boxes for what a large window has room to show besides. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_PANE_H
#define POKEROGUEC_UI_WIDGETS_PANE_H
#include "ui/widgets/canvas.h"

enum { PANE_FEWEST_COLUMNS = 39, PANE_FRAME_ROWS = 2 };

struct split {
    struct area main, pane;
};

/* Gives `main` the first `columns` of the area, and the rest to a pane. If that would be too
 * narrow, `main` has all and the pane is empty. */
struct split pane_split(struct area area, int columns);
/* With its title, or NULL, at the left of the top edge. Returns the room for text inside. */
struct area pane_draw(struct canvas *canvas, struct area pane, const char *title);
/* At the right of the bottom edge. */
void pane_draw_footnote(struct canvas *canvas, struct area pane, const char *text);
/* Says there how many lines there was no room for, if any. */
void pane_draw_more(struct canvas *canvas, struct area pane, int count);
/* The room inside, without drawing. */
struct area pane_inside(struct area pane);
/* Wraps the text, and takes its rows off the top of `area`. */
void pane_add_text(struct canvas *canvas, struct area *area, enum style style, const char *text);

#endif

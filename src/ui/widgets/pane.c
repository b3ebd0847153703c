/* pane.c - framed boxes for what a large window has room to show besides. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/pane.h"

#include "text/display.h"

#include <stdio.h>

enum { MARGIN = 2 };

struct split pane_split(struct area area, int columns) {
    struct area pane = area_from(area, columns + 1, 0);
    if (pane.columns < PANE_FEWEST_COLUMNS)
        return (struct split){.main = area};
    return (struct split){area_part(area, 0, 0, columns, area.rows), pane};
}

struct area pane_draw(struct canvas *canvas, struct area pane, const char *title) {
    canvas_frame(canvas, pane, NULL);
    if (title)
        canvas_format(canvas, pane.x + 1, pane.y, pane.columns - MARGIN, STYLE_TITLE, " %s ",
                      title);
    return pane_inside(pane);
}

void pane_draw_footnote(struct canvas *canvas, struct area pane, const char *text) {
    int columns = int_min(display_columns(text) + 2, pane.columns - 2 * MARGIN);
    canvas_format(canvas, area_right(pane) - MARGIN - columns, area_bottom(pane) - 1, columns,
                  STYLE_HINT, " %s ", text);
}

void pane_draw_more(struct canvas *canvas, struct area pane, int count) {
    char text[sizeof "+2147483647"];
    snprintf(text, sizeof text, "+%d", count);
    if (count > 0)
        pane_draw_footnote(canvas, pane, text);
}

struct area pane_inside(struct area pane) {
    return area_inset(pane, MARGIN, 1);
}

void pane_add_text(struct canvas *canvas, struct area *area, enum style style, const char *text) {
    area_take_rows(area, canvas_wrapped(canvas, *area, style, text));
}

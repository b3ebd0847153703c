/* list.c - lines that scroll, with or without one of them selected. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/list.h"

#include "text/display.h"
#include "text/translate.h"

static void settle(struct list list, struct scroll *scroll) {
    scroll->selected = int_clamp(scroll->selected, 0, list.count - 1);
    if (list.selectable)
        scroll->top =
            int_clamp(scroll->top, scroll->selected - list.area.rows + 1, scroll->selected);
    scroll->top = int_clamp(scroll->top, 0, list.count - list.area.rows);
}

bool list_act(struct list list, struct scroll *scroll, enum action action) {
    int lines = action == ACTION_SCROLL_UP          ? -1
                : action == ACTION_SCROLL_DOWN      ? 1
                : action == ACTION_SCROLL_PAGE_UP   ? -list.area.rows
                : action == ACTION_SCROLL_PAGE_DOWN ? list.area.rows
                : action == ACTION_SCROLL_TOP       ? -list.count
                : action == ACTION_SCROLL_BOTTOM    ? list.count
                                                    : 0;
    settle(list, scroll);
    *(list.selectable ? &scroll->selected : &scroll->top) += lines;
    settle(list, scroll);
    return lines != 0;
}

static void draw_marker(struct canvas *canvas, struct area area, int y, const char *text,
                        enum action action) {
    int x = int_max(area.x, area.x + area.columns - display_columns(text) - 4);
    int used = canvas_format(canvas, x, y, area.columns, STYLE_KEY, " %s ", text);
    hotspots_add_key(&canvas->hotspots, (struct area){x, y, used, 1}, action);
}

void list_take_clicks(struct canvas *canvas, struct list list, const struct scroll *scroll,
                      enum hotspot_kind kind, int rows_each) {
    struct area area = list.area;
    area.rows = int_min(area.rows, list.count - scroll->top) * rows_each;
    hotspots_add_lines(&canvas->hotspots, area, kind, scroll->top, rows_each);
}

void list_draw_markers_around(struct canvas *canvas, struct area area, struct list list,
                              struct scroll *scroll) {
    settle(list, scroll);
    if (scroll->top > 0)
        draw_marker(canvas, area, area.y - 1, _("↑ more"), ACTION_SCROLL_PAGE_UP);
    if (scroll->top + list.area.rows < list.count)
        draw_marker(canvas, area, area_bottom(area), _("↓ more"), ACTION_SCROLL_PAGE_DOWN);
}

void list_draw_markers(struct canvas *canvas, struct list list, struct scroll *scroll) {
    list_draw_markers_around(canvas, list.area, list, scroll);
    if (list.selectable)
        list_take_clicks(canvas, list, scroll, HOTSPOT_CHOOSES, 1);
}

void list_begin(struct canvas *canvas, struct list list, struct scroll *scroll) {
    list_draw_markers(canvas, list, scroll);
    struct area area = list.area;
    canvas->cursor =
        (struct point){area.x, area.y + (list.selectable ? scroll->selected - scroll->top : 0)};
    canvas_begin_pad(canvas, area, list.count, scroll->top);
}

enum style list_line(struct canvas *canvas, struct list list, const struct scroll *scroll,
                     int index, enum style usual) {
    if (!list.selectable || index != scroll->selected)
        return usual;
    canvas_fill(canvas, (struct area){0, index, list.area.columns, 1}, STYLE_SELECTION, ' ');
    return STYLE_SELECTION;
}

/* area.h - a rectangle of the screen, and its parts. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_AREA_H
#define POKEROGUEC_UI_WIDGETS_AREA_H
#include "base/grid.h"

struct area {
    int x, y, columns, rows;
};

/* Each is just outside the area. */
static inline int area_right(struct area area) { return area.x + area.columns; }
static inline int area_bottom(struct area area) { return area.y + area.rows; }

static inline bool area_is_empty(struct area area) { return area.columns <= 0 || area.rows <= 0; }

static inline struct point area_corner(struct area area) { return (struct point){area.x, area.y}; }

static inline bool area_contains(struct area area, struct point at) {
    return at.x >= area.x && at.x < area_right(area) && at.y >= area.y && at.y < area_bottom(area);
}

/* In these, `x` and `y` count from the area's corner. */
static inline struct area area_part(struct area area, int x, int y, int columns, int rows) {
    return (struct area){area.x + x, area.y + y, columns, rows};
}

/* All that lies to the right of there and below. */
static inline struct area area_from(struct area area, int x, int y) {
    return area_part(area, x, y, area.columns - x, area.rows - y);
}

static inline struct area area_row(struct area area, int y) {
    return area_part(area, 0, y, area.columns, 1);
}

/* Without that many columns at each side, and rows at the top and the bottom. */
static inline struct area area_inset(struct area area, int columns, int rows) {
    return area_part(area, columns, rows, area.columns - 2 * columns, area.rows - 2 * rows);
}

/* Takes the first rows off the area, and returns them. */
static inline struct area area_take_rows(struct area *area, int rows) {
    struct area taken = area_part(*area, 0, 0, area->columns, int_clamp(rows, 0, area->rows));
    *area = area_from(*area, 0, taken.rows);
    return taken;
}

static inline struct area area_centred(struct area area, int columns, int rows) {
    return area_part(area, (area.columns - columns) / 2, (area.rows - rows) / 2, columns, rows);
}

#endif

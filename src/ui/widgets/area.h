/* area.h - a rectangle of the screen, and its parts. */
#ifndef POKEROGUEC_UI_WIDGETS_AREA_H
#define POKEROGUEC_UI_WIDGETS_AREA_H
#include "base/grid.h"

struct area {
    int x, y, columns, rows;
};

/* Each is just outside the area. */
static inline int area_right(struct area area) { return area.x + area.columns; }
static inline int area_bottom(struct area area) { return area.y + area.rows; }

static inline struct point area_corner(struct area area) { return (struct point){area.x, area.y}; }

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

static inline struct area area_centred(struct area area, int columns, int rows) {
    return area_part(area, (area.columns - columns) / 2, (area.rows - rows) / 2, columns, rows);
}

#endif

/* pixmap.h - a rectangle of pixels, two of which make a cell of the terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_PIXMAP_H
#define POKEROGUEC_PICTURE_PIXMAP_H
#include "base/grid.h"
#include "config/color.h"

/* Any other pixel is a colour, as config/color.h has them. */
enum { PIXEL_CLEAR = COLOR_DEFAULT, PIXELS_PER_ROW = 2 };

/* All zeros is one with no pixels. */
struct pixmap {
    int width, height;
    int32_t *pixels; /* row by row, from the top */
};

/* It starts clear. */
struct pixmap pixmap_new(int width, int height);
void pixmap_free(struct pixmap *pixmap);

static inline bool pixmap_has(const struct pixmap *pixmap, int x, int y) {
    return x >= 0 && x < pixmap->width && y >= 0 && y < pixmap->height;
}

/* All that lies outside is clear, and stays so. */
static inline int32_t pixmap_at(const struct pixmap *pixmap, int x, int y) {
    return pixmap_has(pixmap, x, y) ? pixmap->pixels[y * pixmap->width + x] : PIXEL_CLEAR;
}

static inline void pixmap_put(struct pixmap *pixmap, int x, int y, int32_t colour) {
    if (pixmap_has(pixmap, x, y))
        pixmap->pixels[y * pixmap->width + x] = colour;
}

/* Copies the pixels of `source` that are not clear, with its top left at `corner`. */
void pixmap_stamp(struct pixmap *pixmap, const struct pixmap *source, struct point corner);
void pixmap_mirror(struct pixmap *pixmap);
/* Gives every pixel that is not clear that colour. */
void pixmap_flood(struct pixmap *pixmap, int32_t colour);
/* Gives that colour to each clear pixel that touches another kind. */
void pixmap_outline(struct pixmap *pixmap, int32_t colour);

/* Each of these is a new one. Without its clear margins: */
struct pixmap pixmap_trimmed(const struct pixmap *pixmap);
/* As large as fits, in the same proportions and with no colour that it did not have. */
struct pixmap pixmap_fitted(const struct pixmap *pixmap, int most_width, int most_height);

#endif

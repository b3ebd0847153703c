/* figure.h - a thing made of a few round and flat parts, which can be painted at any size. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_FIGURE_H
#define POKEROGUEC_PICTURE_FIGURE_H
#include "picture/pixmap.h"

enum coat {
#define COAT(id, ...) COAT_##id,
#include "picture/coats.def"
#undef COAT
    COAT_COUNT
};

enum tone { TONE_OUTLINE, TONE_SHADE, TONE_PLAIN, TONE_HIGHLIGHT, TONE_COUNT };

int32_t coat_colour(int coat, enum tone tone);

/* A part's paint is a coat, and any of these. */
enum {
    PAINT_COAT = 0xff,
    FAR = 1 << 8,    /* all in the shade */
    EDGED = 1 << 9,  /* a line sets it off from what it covers */
    PATCH = 1 << 10, /* it colours only what is there already */
    UNSHADED = 1 << 11,
    PAINT_FIRST_FREE = 1 << 12,
};

enum part_kind { PART_END, PART_OVAL, PART_LIMB, PART_FIN, PART_FIRST_FREE };

/* A list of parts goes from the back to the front. In it x runs to the right and y upwards. */
struct part {
    int kind, paint;
    struct joint {
        int x, y, radius;
    } joints[3];
};

/* clang-format off */
#define OVAL(paint, x, y, half_width, half_height)                                                 \
    {PART_OVAL, (paint), {{(x), (y), (half_width)}, {(x), (y), (half_height)}}}
#define BALL(paint, x, y, radius) OVAL(paint, x, y, radius, radius)
/* Two balls, and all that lies between them. */
#define LIMB(paint, x1, y1, radius1, x2, y2, radius2)                                              \
    {PART_LIMB, (paint), {{(x1), (y1), (radius1)}, {(x2), (y2), (radius2)}}}
#define FIN(paint, x1, y1, x2, y2, x3, y3)                                                         \
    {PART_FIN, (paint), {{(x1), (y1), 0}, {(x2), (y2), 0}, {(x3), (y3), 0}}}
#define PARTS(...) (const struct part[]){__VA_ARGS__, {.kind = PART_END}}
/* clang-format on */

/* A part is painted in units of which a pixel has this many. */
enum { SUBPIXELS = 16 };

/* Where a list's origin goes, and how long 100 of its units become. */
struct joint joint_placed(struct joint joint, struct joint place);
struct part part_placed(struct part part, struct joint place);

/* Of all that some parts cover. Start from BOUNDS_EMPTY. */
struct bounds {
    int left, right, bottom, top;
};
#define BOUNDS_EMPTY ((struct bounds){INT16_MAX, INT16_MIN, INT16_MAX, INT16_MIN})
void bounds_take_in(struct bounds *bounds, const struct part *part);

/* The origin is the bottom left corner of the pixmap. */
void part_paint(struct pixmap *pixmap, const struct part *part);
void parts_paint(struct pixmap *pixmap, const struct part *parts, struct joint place);

#endif

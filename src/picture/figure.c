/* figure.c - a thing made of a few round and flat parts, which can be painted at any size. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/figure.h"

#include "base/arith.h"

/* Nothing is so thin that it falls between the pixels. */
enum { LEAST_RADIUS = SUBPIXELS * 9 / 16 };
/* In hundredths of a round part's radius: where the light falls on it, and how far from there the
 * highlight ends and the shade begins. */
enum { LIGHT_X = -30, LIGHT_Y = 38, HIGHLIGHT_REACH = 40, SHADE_FROM = 108 };
enum { OUTSIDE = TONE_COUNT };

int32_t coat_colour(int coat, enum tone tone) {
    static const uint8_t coats[COAT_COUNT][TONE_COUNT] = {
#define COAT(id, ...) {__VA_ARGS__},
#include "picture/coats.def"
#undef COAT
    };
    return coats[coat][tone];
}

struct joint joint_placed(struct joint joint, struct joint place) {
    return (struct joint){place.x + joint.x * place.radius / 100,
                          place.y + joint.y * place.radius / 100,
                          joint.radius * place.radius / 100};
}

struct part part_placed(struct part part, struct joint place) {
    for (int i = 0; i < COUNT_OF(part.joints); i++)
        part.joints[i] = joint_placed(part.joints[i], place);
    return part;
}

static void take_in(struct bounds *bounds, struct joint at, int half_width, int half_height) {
    *bounds = (struct bounds){
        int_min(bounds->left, at.x - half_width), int_max(bounds->right, at.x + half_width),
        int_min(bounds->bottom, at.y - half_height), int_max(bounds->top, at.y + half_height)};
}

void bounds_take_in(struct bounds *bounds, const struct part *part) {
    const struct joint *joints = part->joints;
    if (part->kind == PART_OVAL)
        take_in(bounds, joints[0], joints[0].radius, joints[1].radius);
    else
        for (int i = 0; i < (part->kind == PART_LIMB ? 2 : 3); i++)
            take_in(bounds, joints[i], joints[i].radius, joints[i].radius);
}

static int square(int value) { return value * value; }

static int tone_on_oval(struct point at, struct joint centre, int half_height) {
    int x = 100 * (at.x - centre.x) / int_max(centre.radius, LEAST_RADIUS);
    int y = 100 * (at.y - centre.y) / int_max(half_height, LEAST_RADIUS);
    if (square(x) + square(y) > square(100))
        return OUTSIDE;
    int from_light = square(x - LIGHT_X) + square(y - LIGHT_Y);
    return from_light < square(HIGHLIGHT_REACH) ? TONE_HIGHLIGHT
           : from_light < square(SHADE_FROM)    ? TONE_PLAIN
                                                : TONE_SHADE;
}

/* As on the nearest of the balls that it is made of. Only the side that faces up is highlit. */
static int tone_on_limb(struct point at, struct joint from, struct joint to) {
    int length = int_max(square(to.x - from.x) + square(to.y - from.y), 1);
    int along = (at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y);
    int percent = int_clamp((int)((int64_t)100 * along / length), 0, 100);
    struct joint ball = {from.x + (to.x - from.x) * percent / 100,
                         from.y + (to.y - from.y) * percent / 100,
                         from.radius + (to.radius - from.radius) * percent / 100};
    int tone = tone_on_oval(at, ball, ball.radius);
    return tone == TONE_HIGHLIGHT && ball.radius < 3 * SUBPIXELS ? TONE_PLAIN : tone;
}

static int side_of(struct point at, struct joint from, struct joint to) {
    return int_sign((to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x));
}

static int tone_on_fin(struct point at, const struct joint corners[3]) {
    int sides = 0;
    for (int i = 0; i < 3; i++)
        sides += side_of(at, corners[i], corners[(i + 1) % 3]);
    return square(sides) >= square(2) ? TONE_PLAIN : OUTSIDE;
}

/* Of a pixel, counted from the bottom. */
static int tone_at(const struct part *part, int x, int y) {
    struct point at = {x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2};
    return part->kind == PART_OVAL   ? tone_on_oval(at, part->joints[0], part->joints[1].radius)
           : part->kind == PART_LIMB ? tone_on_limb(at, part->joints[0], part->joints[1])
                                     : tone_on_fin(at, part->joints);
}

/* Its edge is on the sides away from the light, like a shadow. */
static bool is_on_edge(const struct part *part, int x, int y) {
    return tone_at(part, x - 1, y) != OUTSIDE || tone_at(part, x, y + 1) != OUTSIDE;
}

static void paint_pixel(struct pixmap *pixmap, const struct part *part, int x, int y) {
    int row = pixmap->height - 1 - y, coat = part->paint & PAINT_COAT, tone = tone_at(part, x, y);
    bool covers = pixmap_at(pixmap, x, row) != PIXEL_CLEAR;
    if (tone != OUTSIDE && part->paint & (FAR | UNSHADED))
        tone = part->paint & FAR ? TONE_SHADE : TONE_PLAIN;
    if (tone != OUTSIDE && (covers || !(part->paint & PATCH)))
        pixmap_put(pixmap, x, row, coat_colour(coat, (enum tone)tone));
    else if (tone == OUTSIDE && covers && part->paint & EDGED && is_on_edge(part, x, y))
        pixmap_put(pixmap, x, row, coat_colour(coat, TONE_OUTLINE));
}

void part_paint(struct pixmap *pixmap, const struct part *part) {
    struct bounds bounds = BOUNDS_EMPTY;
    bounds_take_in(&bounds, part);
    for (int y = bounds.bottom / SUBPIXELS - 2; y <= bounds.top / SUBPIXELS + 1; y++)
        for (int x = bounds.left / SUBPIXELS - 1; x <= bounds.right / SUBPIXELS + 2; x++)
            paint_pixel(pixmap, part, x, y);
}

void parts_paint(struct pixmap *pixmap, const struct part *parts, struct joint place) {
    for (; parts->kind != PART_END; parts++) {
        struct part placed = part_placed(*parts, place);
        part_paint(pixmap, &placed);
    }
}

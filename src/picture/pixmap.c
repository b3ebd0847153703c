/* pixmap.c - a rectangle of pixels, two of which make a cell of the terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/pixmap.h"

#include "base/arith.h"
#include "base/memory.h"

#include <stdlib.h>

/* How many points, each way, decide a pixel that stands for several. */
enum { SAMPLES = 3 };

struct pixmap pixmap_new(int width, int height) {
    if (width <= 0 || height <= 0)
        return (struct pixmap){0};
    int32_t *pixels = memory_zeroed((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = PIXEL_CLEAR;
    return (struct pixmap){width, height, pixels};
}

void pixmap_free(struct pixmap *pixmap) {
    free(pixmap->pixels);
    *pixmap = (struct pixmap){0};
}

static bool is_painted(const struct pixmap *pixmap, int x, int y) {
    return pixmap_at(pixmap, x, y) != PIXEL_CLEAR;
}

void pixmap_stamp(struct pixmap *pixmap, const struct pixmap *source, struct point corner) {
    for (int y = 0; y < source->height; y++)
        for (int x = 0; x < source->width; x++)
            if (is_painted(source, x, y))
                pixmap_put(pixmap, corner.x + x, corner.y + y, pixmap_at(source, x, y));
}

void pixmap_mirror(struct pixmap *pixmap) {
    for (int y = 0; y < pixmap->height; y++)
        for (int left = 0, right = pixmap->width - 1; left < right; left++, right--) {
            int32_t colour = pixmap_at(pixmap, left, y);
            pixmap_put(pixmap, left, y, pixmap_at(pixmap, right, y));
            pixmap_put(pixmap, right, y, colour);
        }
}

void pixmap_flood(struct pixmap *pixmap, int32_t colour) {
    for (int i = 0; i < pixmap->width * pixmap->height; i++)
        if (pixmap->pixels[i] != PIXEL_CLEAR)
            pixmap->pixels[i] = colour;
}

void pixmap_outline(struct pixmap *pixmap, int32_t colour) {
    struct pixmap outline = pixmap_new(pixmap->width, pixmap->height);
    for (int y = 0; y < pixmap->height; y++)
        for (int x = 0; x < pixmap->width; x++)
            if (!is_painted(pixmap, x, y) &&
                (is_painted(pixmap, x - 1, y) || is_painted(pixmap, x + 1, y) ||
                 is_painted(pixmap, x, y - 1) || is_painted(pixmap, x, y + 1)))
                pixmap_put(&outline, x, y, colour);
    pixmap_stamp(pixmap, &outline, (struct point){0, 0});
    pixmap_free(&outline);
}

struct pixmap pixmap_trimmed(const struct pixmap *pixmap) {
    struct point first = {pixmap->width, pixmap->height}, last = {-1, -1};
    for (int y = 0; y < pixmap->height; y++)
        for (int x = 0; x < pixmap->width; x++)
            if (is_painted(pixmap, x, y)) {
                first = (struct point){int_min(first.x, x), int_min(first.y, y)};
                last = (struct point){int_max(last.x, x), y};
            }
    struct pixmap trimmed = pixmap_new(last.x - first.x + 1, last.y - first.y + 1);
    pixmap_stamp(&trimmed, pixmap, (struct point){-first.x, -first.y});
    return trimmed;
}

/* The commonest colour in the part of `source` that one pixel of `target` stands for. An average
 * would blur the edges, and make colours that each need a pair of their own. */
static int32_t commonest(const struct pixmap *source, const struct pixmap *target, int x, int y) {
    int32_t samples[SAMPLES * SAMPLES], best = PIXEL_CLEAR;
    int most_votes = 0, painted = 0;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        int across = 2 * (SAMPLES * x + i % SAMPLES) + 1,
            down = 2 * (SAMPLES * y + i / SAMPLES) + 1;
        samples[i] = pixmap_at(source, across * source->width / (2 * SAMPLES * target->width),
                               down * source->height / (2 * SAMPLES * target->height));
        if (samples[i] == PIXEL_CLEAR)
            continue;
        painted++;
        int votes = 0;
        for (int j = 0; j <= i; j++)
            votes += samples[j] == samples[i];
        if (votes > most_votes) {
            most_votes = votes;
            best = samples[i];
        }
    }
    return 2 * painted + 1 >= COUNT_OF(samples) ? best : PIXEL_CLEAR;
}

struct pixmap pixmap_fitted(const struct pixmap *pixmap, int most_width, int most_height) {
    if (!pixmap->pixels)
        return (struct pixmap){0};
    int width = int_max(pixmap->width * most_height / pixmap->height, 1);
    int height = int_max(pixmap->height * most_width / pixmap->width, 1);
    struct pixmap fitted = pixmap_new(int_min(width, most_width), int_min(height, most_height));
    for (int y = 0; y < fitted.height; y++)
        for (int x = 0; x < fitted.width; x++)
            pixmap_put(&fitted, x, y, commonest(pixmap, &fitted, x, y));
    return fitted;
}

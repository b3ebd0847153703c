/* backdrop.c - the place behind a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/backdrop.h"

#include "base/arith.h"
#include "base/rng.h"

/* In hundredths of the picture's height. */
enum { HORIZON = 58, CLOUD_SPACING = 120, CLOUD_SIZE = 15, SUN_SIZE = 11 };
enum { SKY_BANDS = 4, GROUND_BANDS = 3, RIDGES = 2 };
/* One pixel in so many. */
enum { SPECK_RARITY = 23, GLINT_RARITY = 7 };

enum contour { NO_RIDGE, FLAT, ROLLING, JAGGED, TERRACED, BLOCKS };

struct ridge {
    enum contour contour;
    uint8_t colour, cap; /* the cap is its top pixel, or else all above `cap_from` */
    int least, range, wavelength;
    int cap_from;
    bool hangs;
    uint8_t specks[4]; /* a crowd, or windows */
};

static const struct scenery {
    uint8_t sky[SKY_BANDS];
    bool roofed; /* no weather changes its sky */
    struct ridge ridges[RIDGES];
    struct {
        uint8_t colour, glint;
        int depth;
    } water;
    struct {
        const struct part *parts;
        int size, spacing;
        bool in_line;
    } props;
    uint8_t ground[GROUND_BANDS], specks[2];
    enum coat stand;
    struct backdrop_letters letters;
} sceneries[BACKDROP_COUNT] = {
#define BACKDROP(id, ...) {__VA_ARGS__},
#include "picture/backdrops.def"
#undef BACKDROP
};

static const struct sky {
    uint8_t bands[SKY_BANDS];
    int clouds; /* a coat */
} skies[WEATHER_COUNT] = {
    [WEATHER_NONE] = {.clouds = COAT_WHITE},
    [WEATHER_SUN] = {{215, 221, 222, 229}, COAT_CREAM},
    [WEATHER_RAIN] = {{238, 240, 60, 103}, COAT_SOOT},
    [WEATHER_SAND] = {{137, 143, 180, 187}, COAT_TAN},
    [WEATHER_HAIL] = {{60, 103, 146, 189}, COAT_GRAY},
};

struct painting {
    struct pixmap *pixmap;
    const struct scenery *scenery;
    int variation;
    int horizon, shore; /* rows */
};

enum backdrop backdrop_of_region(enum region region) {
    static const enum backdrop of_region[REGION_COUNT] = {
#define REGION(id, ...) [REGION_##id] = BACKDROP_##id,
#include "world/regions.def"
#undef REGION
    };
    return of_region[region];
}

const struct backdrop_letters *backdrop_letters(enum backdrop backdrop) {
    return &sceneries[backdrop].letters;
}

static int pixels(const struct painting *painting, int hundredths) {
    return painting->pixmap->height * hundredths / 100;
}

/* 0..limit-1, and always the same for these numbers. */
static int chance_at(const struct painting *painting, int x, int y, int limit) {
    struct rng rng = rng_stream((uint64_t)painting->variation, RNG_TERRAIN, x, y);
    return rng_below(&rng, limit);
}

static void paint_bands(struct pixmap *pixmap, int top, int bottom, const uint8_t *bands,
                        int count) {
    for (int y = top; y < bottom; y++)
        for (int x = 0; x < pixmap->width; x++)
            pixmap_put(pixmap, x, y, bands[(y - top) * count / (bottom - top)]);
}

/* For something of that size which stands on a row. */
static struct joint place_at(const struct painting *painting, int x, int row, int size) {
    int height = painting->pixmap->height * SUBPIXELS;
    return (struct joint){x * SUBPIXELS + SUBPIXELS / 2, height - row * SUBPIXELS,
                          height * size / 100};
}

static void paint_sky(const struct painting *painting, enum weather weather) {
    static const struct part sun[] = {BALL(COAT_YELLOW, 0, 0, 100), {.kind = PART_END}};
    struct pixmap *pixmap = painting->pixmap;
    const struct sky *sky = &skies[weather];
    bool is_own = painting->scenery->roofed || weather == WEATHER_NONE;
    paint_bands(pixmap, 0, painting->horizon, is_own ? painting->scenery->sky : sky->bands,
                SKY_BANDS);
    if (painting->scenery->roofed)
        return;
    const struct part *cloud =
        PARTS(OVAL(sky->clouds, -70, 0, 80, 32), OVAL(sky->clouds, 75, -2, 90, 30),
              OVAL(sky->clouds, 0, 16, 80, 48));
    int spacing = int_max(pixels(painting, CLOUD_SPACING), 1);
    for (int x = 0; x < pixmap->width && weather != WEATHER_SUN; x += spacing)
        parts_paint(pixmap, cloud,
                    place_at(painting, x + chance_at(painting, x, -1, spacing),
                             pixels(painting, 8 + chance_at(painting, x, -2, 16)), CLOUD_SIZE));
    if (weather == WEATHER_SUN)
        parts_paint(pixmap, sun,
                    place_at(painting, pixmap->width * 3 / 8, pixels(painting, 16), SUN_SIZE));
}

/* How much of the way from one knot's height to the next's it has come, both in hundredths. */
static int ease(enum contour contour, int along) {
    return contour == ROLLING    ? along * along * (300 - 2 * along) / 10000
           : contour == TERRACED ? int_clamp((along - 40) * 5, 0, 100)
           : contour == JAGGED   ? along
                                 : 0;
}

/* High knots and low ones take turns, so that it is never level for long. */
static int knot_height(const struct painting *painting, const struct ridge *ridge, int knot) {
    return 50 * (knot % 2) + chance_at(painting, knot, ridge->colour, 50);
}

static int ridge_height(const struct painting *painting, const struct ridge *ridge, int x) {
    int wavelength = int_max(pixels(painting, ridge->wavelength), 2);
    int from = knot_height(painting, ridge, x / wavelength);
    int to = knot_height(painting, ridge, x / wavelength + 1);
    int share = from + (to - from) * ease(ridge->contour, x % wavelength * 100 / wavelength) / 100;
    return painting->pixmap->height * (100 * ridge->least + ridge->range * share) / 10000;
}

static void paint_ridge(const struct painting *painting, const struct ridge *ridge) {
    for (int x = 0; x < painting->pixmap->width; x++) {
        int height = ridge_height(painting, ridge, x);
        int cap_from = ridge->cap_from ? pixels(painting, ridge->cap_from) - x / 2 % 2 : height - 1;
        for (int up = 0; up < height; up++) {
            int colour = ridge->colour;
            if (up >= cap_from)
                colour = ridge->cap;
            else if (ridge->specks[0] && x % 2 && up % 2)
                colour = ridge->specks[chance_at(painting, x, up, COUNT_OF(ridge->specks))];
            pixmap_put(painting->pixmap, x, ridge->hangs ? up : painting->horizon - 1 - up, colour);
        }
    }
}

static void paint_ground(const struct painting *painting) {
    const struct scenery *scenery = painting->scenery;
    struct pixmap *pixmap = painting->pixmap;
    paint_bands(pixmap, painting->shore, pixmap->height, scenery->ground, GROUND_BANDS);
    for (int y = painting->horizon; y < pixmap->height; y++)
        for (int x = 0; x < pixmap->width; x++) {
            if (y < painting->shore) {
                bool glints = y % 2 && chance_at(painting, (x + y) / 3, y, GLINT_RARITY) == 0;
                pixmap_put(pixmap, x, y, glints ? scenery->water.glint : scenery->water.colour);
                continue;
            }
            int speck = chance_at(painting, x, y, 2 * SPECK_RARITY);
            if (speck < COUNT_OF(scenery->specks))
                pixmap_put(pixmap, x, y, scenery->specks[speck]);
        }
}

static void paint_props(const struct painting *painting) {
    const struct scenery *scenery = painting->scenery;
    int spacing = int_max(pixels(painting, scenery->props.spacing), 1);
    for (int x = painting->pixmap->width / 2 % spacing - spacing / 2;
         x < painting->pixmap->width + spacing; x += spacing) {
        int stray = scenery->props.in_line ? 0 : chance_at(painting, x, -3, 61) - 30;
        parts_paint(painting->pixmap, scenery->props.parts,
                    place_at(painting, x + spacing * stray / 100, painting->shore + 1,
                             scenery->props.size * (100 + stray / 2) / 100));
    }
}

void backdrop_paint(struct pixmap *pixmap, enum backdrop backdrop, enum weather weather,
                    int variation) {
    struct painting painting = {pixmap, &sceneries[backdrop], .variation = variation};
    painting.horizon = pixels(&painting, HORIZON - painting.scenery->water.depth / 2);
    painting.shore = painting.horizon + pixels(&painting, painting.scenery->water.depth);
    paint_sky(&painting, weather);
    for (int i = 0; i < RIDGES && painting.scenery->ridges[i].contour != NO_RIDGE; i++)
        paint_ridge(&painting, &painting.scenery->ridges[i]);
    paint_ground(&painting);
    paint_props(&painting);
}

void backdrop_paint_stand(struct pixmap *pixmap, enum backdrop backdrop, struct joint stand) {
    int coat = (int)sceneries[backdrop].stand;
    parts_paint(pixmap, PARTS(OVAL(coat | FAR, 0, 0, 100, 18), OVAL(coat | UNSHADED, 0, 2, 90, 13)),
                stand);
}

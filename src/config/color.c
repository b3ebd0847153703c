/* color.c - colours as the config gives them, and as a terminal can show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/color.h"

#include "base/arith.h"

enum { BLACK = 0, RED = 1, GREEN = 2, BLUE = 4, WHITE = 7, BRIGHT = 8 };
enum { BASIC_COLORS = 8, NAMED_COLORS = 16, FIRST_GRAY = 232, PALETTE_COLORS = 256 };
enum { DIRECT_COLORS = 1 << 24 };
/* Channels run from 0 to 255. */
enum { HALF_LIT = 128, BRIGHTLY_LIT = 230, LEAST_HUE_SPREAD = 36 };

struct rgb {
    int red, green, blue;
};

static struct rgb unpack(int32_t bits) {
    return (struct rgb){bits >> 16 & 0xff, bits >> 8 & 0xff, bits & 0xff};
}

static int cube_level(int step) { return step > 0 ? 55 + 40 * step : 0; }

/* By xterm's palette: 16 named colours, a 6x6x6 cube, then 24 greys. */
static struct rgb rgb_of(int32_t color) {
    static const int32_t named[NAMED_COLORS] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    if (color >= COLOR_RGB)
        return unpack(color);
    if (color < NAMED_COLORS)
        return unpack(named[color]);
    if (color >= FIRST_GRAY) {
        int level = 8 + 10 * (color - FIRST_GRAY);
        return (struct rgb){level, level, level};
    }
    int cube = color - NAMED_COLORS;
    return (struct rgb){cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6)};
}

static int strongest(struct rgb rgb) { return int_max(rgb.red, int_max(rgb.green, rgb.blue)); }
static int weakest(struct rgb rgb) { return int_min(rgb.red, int_min(rgb.green, rgb.blue)); }
static int luma(struct rgb rgb) { return (3 * rgb.red + 6 * rgb.green + rgb.blue) / 10; }

static bool is_gray(struct rgb rgb) {
    int spread = strongest(rgb) - weakest(rgb);
    return spread < LEAST_HUE_SPREAD && 2 * spread <= strongest(rgb);
}

static int distance(struct rgb a, struct rgb b) {
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int nearest_cube_step(int level) {
    int step = 0;
    while (step < 5 && 2 * level > cube_level(step) + cube_level(step + 1))
        step++;
    return step;
}

/* Users redefine the named colours, so only the cube and the greys can be matched. */
static int nearest_in_palette(struct rgb wanted) {
    int in_cube = NAMED_COLORS + 36 * nearest_cube_step(wanted.red) +
                  6 * nearest_cube_step(wanted.green) + nearest_cube_step(wanted.blue);
    int level = (3 * wanted.red + 4 * wanted.green + 2 * wanted.blue) / 9;
    int gray = int_min(FIRST_GRAY + (level - 3) / 10, COLOR_LAST_NUMBER);
    return distance(rgb_of(gray), wanted) < distance(rgb_of(in_cube), wanted) ? gray : in_cube;
}

/* By hue, since by distance every dark colour would be black and every pale one grey. */
static int nearest_named(int32_t color) {
    if (color < NAMED_COLORS)
        return color;
    struct rgb rgb = rgb_of(color);
    if (is_gray(rgb)) {
        static const int by_quarter[] = {BLACK, BRIGHT | BLACK, BRIGHT | BLACK, WHITE};
        return luma(rgb) > BRIGHTLY_LIT ? BRIGHT | WHITE : by_quarter[luma(rgb) / 64];
    }
    int middle = (strongest(rgb) + weakest(rgb)) / 2;
    return (rgb.red > middle ? RED : 0) | (rgb.green > middle ? GREEN : 0) |
           (rgb.blue > middle ? BLUE : 0) | (strongest(rgb) > BRIGHTLY_LIT ? BRIGHT : 0);
}

static int direct_color(int32_t color) {
    if (color < BASIC_COLORS)
        return color;
    struct rgb rgb = rgb_of(color);
    /* Such terminals read their lowest numbers, up to 256 of them, as the palette. */
    if (rgb.red == 0 && rgb.green == 0)
        rgb.green = 1;
    return rgb.red << 16 | rgb.green << 8 | rgb.blue;
}

int color_approximate(int32_t color, int colors) {
    if (color == COLOR_DEFAULT || colors < BASIC_COLORS)
        return COLOR_DEFAULT;
    if (colors >= DIRECT_COLORS)
        return direct_color(color);
    if (colors >= PALETTE_COLORS)
        return color < COLOR_RGB ? color : nearest_in_palette(rgb_of(color));
    return colors >= NAMED_COLORS ? nearest_named(color) : nearest_named(color) & ~BRIGHT;
}

int color_nearest(int32_t color, int colors) {
    int nearest = color_approximate(color, colors);
    if (colors >= PALETTE_COLORS || nearest == color)
        return nearest;
    /* Black or white may be the background; the terminal's own text colour never is. */
    bool may_vanish = nearest == BLACK || nearest == WHITE || nearest == (BRIGHT | WHITE);
    return may_vanish ? COLOR_DEFAULT : nearest;
}

int color_hue_degrees(int32_t color) {
    struct rgb rgb = rgb_of(color);
    int spread = strongest(rgb) - weakest(rgb);
    if (spread == 0 || is_gray(rgb))
        return COLOR_NO_HUE;
    if (rgb.red == strongest(rgb))
        return (360 + 60 * (rgb.green - rgb.blue) / spread) % 360;
    return rgb.green == strongest(rgb) ? 120 + 60 * (rgb.blue - rgb.red) / spread
                                       : 240 + 60 * (rgb.red - rgb.green) / spread;
}

/* A cubic that keeps within 0.002 of sRGB's curve. */
static double linear(int level) {
    double x = level / 255.0;
    return x * (0.0125 + x * (0.6822 + x * 0.3053));
}

/* Relative luminance with WCAG's allowance for glare, so that a contrast is a ratio of two. */
static double light_of(int32_t color) {
    struct rgb rgb = rgb_of(color);
    return 0.05 + 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
}

static double contrast(int32_t a, int32_t b) {
    double ratio = light_of(a) / light_of(b);
    return ratio < 1 ? 1 / ratio : ratio;
}

bool color_is_dark(int32_t color) {
    return contrast(color, BRIGHT | WHITE) > contrast(color, BLACK);
}

bool color_is_legible(int32_t color, int32_t background) {
    /* The rest allows for the cubic. */
    const double least = 3.1;
    return contrast(color, background) >= least &&
           contrast(color_approximate(color, PALETTE_COLORS),
                    color_approximate(background, PALETTE_COLORS)) >= least;
}

int32_t color_made_legible(int32_t color, int32_t background) {
    enum { STEPS = 16 };
    struct rgb from = rgb_of(color);
    int to = color_is_dark(background) ? 255 : 0;
    for (int step = 1; step <= STEPS && !color_is_legible(color, background); step++)
        color = COLOR_RGB | (from.red + (to - from.red) * step / STEPS) << 16 |
                (from.green + (to - from.green) * step / STEPS) << 8 |
                (from.blue + (to - from.blue) * step / STEPS);
    return color;
}

struct look look_on_terminal(struct look look, int colors) {
    struct look shown = look;
    shown.bg = color_approximate(look.bg, colors);
    shown.fg = shown.bg == COLOR_DEFAULT ? color_nearest(look.fg, colors)
                                         : color_approximate(look.fg, colors);
    if (colors < BASIC_COLORS) {
        shown.reverse = look.reverse || look.bg != COLOR_DEFAULT;
        return shown;
    }
    if (look.fg == COLOR_DEFAULT)
        return shown;
    if (shown.fg == shown.bg && shown.bg != COLOR_DEFAULT && look.fg != look.bg) {
        int32_t background = colors >= PALETTE_COLORS ? look.bg : shown.bg;
        shown.fg = luma(rgb_of(background)) < HALF_LIT ? WHITE : BLACK;
    } else if (colors < NAMED_COLORS && look.fg == (BRIGHT | BLACK)) {
        shown.dim = !look.bold;
    } else if (colors < NAMED_COLORS && look.fg > BRIGHT && look.fg < NAMED_COLORS) {
        shown.bold = !look.dim;
    }
    return shown;
}

struct look look_of_page(struct look look, int colors) {
    if (colors < BASIC_COLORS)
        return (struct look){.fg = COLOR_DEFAULT, .bg = COLOR_DEFAULT};
    /* By hue, a faint tint would become a whole screen of blue or yellow. */
    if (colors < PALETTE_COLORS && look.bg >= NAMED_COLORS) {
        bool is_dark = color_is_dark(look.bg);
        look.fg = is_dark ? WHITE : BLACK;
        look.bg = is_dark ? BLACK : BRIGHT | WHITE;
    }
    return look_on_terminal(look, colors);
}

/* theme.c - the look of each style in each theme. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/theme.h"

enum { HUE_COUNT = 8, BLACK_INK = 16, WHITE_INK = 231 };

/* The colours of a palette are 0xrrggbb. */
struct theme_row {
    enum scheme scheme;
    bool has_palette;
    int32_t background, text, faint, hues[HUE_COUNT];
};

#define PALETTE(background, text, faint, ...)                                                      \
    SCHEME_DARK, true, background, text, faint, { __VA_ARGS__ }

static const struct theme_row rows[THEME_COUNT] = {
#define THEME(constant, name, ...) {__VA_ARGS__},
#include "config/themes.def"
#undef THEME
};

const char *const theme_names[THEME_COUNT] = {
#define THEME(constant, name, ...) (name),
#include "config/themes.def"
#undef THEME
};

static int32_t from_palette(const struct theme_row *row, int32_t color) {
    static const int last_degrees[HUE_COUNT] = {10, 35, 65, 150, 190, 235, 290, 330};
    int degrees = color_hue_degrees(color);
    if (degrees == COLOR_NO_HUE)
        return COLOR_RGB | row->faint;
    int hue = 0;
    while (hue < HUE_COUNT && degrees > last_degrees[hue])
        hue++;
    return COLOR_RGB | row->hues[hue % HUE_COUNT];
}

static struct look text_look(const struct theme_row *row, int32_t background) {
    if (background == COLOR_DEFAULT && !row->has_palette)
        return (struct look){.fg = COLOR_DEFAULT, .bg = COLOR_DEFAULT};
    if (background == COLOR_DEFAULT)
        background = COLOR_RGB | row->background;
    if (row->has_palette && color_is_legible(COLOR_RGB | row->text, background))
        return (struct look){.fg = COLOR_RGB | row->text, .bg = background};
    return (struct look){.fg = color_is_dark(background) ? WHITE_INK : BLACK_INK, .bg = background};
}

void theme_looks(enum theme theme, int32_t background, struct look out[STYLE_COUNT]) {
    const struct theme_row *row = &rows[theme];
    out[STYLE_TEXT] = text_look(row, background);
    background = out[STYLE_TEXT].bg;
    enum scheme scheme = row->scheme;
    if (scheme == SCHEME_EITHER && background != COLOR_DEFAULT)
        scheme = color_is_dark(background) ? SCHEME_DARK : SCHEME_LIGHT;
    for (int style = STYLE_TEXT + 1; style < STYLE_COUNT; style++) {
        struct look *look = &out[style];
        *look = style_look(scheme, (enum style)style);
        if (look->fg == COLOR_DEFAULT || background == COLOR_DEFAULT)
            continue;
        if (row->has_palette)
            look->fg = from_palette(row, look->fg);
        look->fg = color_made_legible(look->fg, background);
    }
}

/* palette.c - styles and colours as attributes and pairs that this terminal can show. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/palette.h"

/* An attr_t has eight bits for its pair, so the styles have the first pairs. */
_Static_assert(STYLE_COUNT < 256, "too many styles for a pair each");

/* A terminal has a pair for every two of its colours, or else at least 32767. This leaves most of
 * those for one picture. */
enum { PAIRS_KEPT = 8192 };

#ifdef HAVE_INIT_EXTENDED_PAIR
static int pair_for(struct palette *palette, int fg, int bg) {
    int pair = find_pair(fg, bg);
    if (pair < 0) {
        pair = alloc_pair(fg, bg);
        palette->pairs_made++;
    }
    return pair < 0 ? 0 : pair;
}
#else
/* Before ncurses 6.1. */
static int pair_for(struct palette *palette, int fg, int bg) {
    for (short pair = 1, its_fg, its_bg; pair <= palette->pairs_made; pair++)
        if (pair_content(pair, &its_fg, &its_bg) == OK && its_fg == fg && its_bg == bg)
            return pair;
    bool made = init_pair((short)(palette->pairs_made + 1), (short)fg, (short)bg) == OK;
    return made ? ++palette->pairs_made : 0;
}

static void reset_color_pairs(void) {}
#endif

static int shown_pair(struct palette *palette, struct look look) {
    const struct look *text = &palette->looks[STYLE_TEXT];
    int fg = look.fg == COLOR_DEFAULT ? text->fg : look.fg;
    int bg = look.bg == COLOR_DEFAULT ? text->bg : look.bg;
    return fg == COLOR_DEFAULT && bg == COLOR_DEFAULT ? 0 : pair_for(palette, fg, bg);
}

static void make_style_pairs(struct palette *palette) {
    if (palette->pairs_made > 0) {
        reset_color_pairs();
        /* What is on the screen has numbers that now mean other colours. */
        clearok(curscr, TRUE);
    }
    palette->pairs_made = 0;
    for (int style = 0; style < STYLE_COUNT; style++) {
        struct look look = palette->looks[style];
        palette->attributes[style] = (attr_t)COLOR_PAIR(shown_pair(palette, look)) |
                                     (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) |
                                     (look.reverse ? A_REVERSE : 0) |
                                     (look.underline ? A_UNDERLINE : 0);
    }
}

/* The number of colours to draw with. */
static int start_colours(void) {
    /* Colour is not worth losing the terminal's own background. */
    if (!has_colors() || use_default_colors() == ERR || start_color() == ERR)
        return 0;
    return COLORS;
}

void palette_init(struct palette *palette, const struct settings *settings, bool use_colour) {
    int colors = use_colour ? start_colours() : 0;
    palette->colors = settings->theme == THEME_MONO ? 0 : colors;
    settings_looks(settings, palette->looks);
    palette->looks[STYLE_TEXT] = look_of_page(palette->looks[STYLE_TEXT], colors);
    for (int style = STYLE_TEXT + 1; style < STYLE_COUNT; style++)
        palette->looks[style] = look_on_terminal(palette->looks[style], colors);
    make_style_pairs(palette);
}

attr_t palette_attributes(const struct palette *palette, enum style style) {
    return palette->attributes[style];
}

int palette_pair(struct palette *palette, int32_t fg, int32_t bg) {
    return shown_pair(palette, (struct look){.fg = color_approximate(fg, palette->colors),
                                             .bg = color_approximate(bg, palette->colors)});
}

void palette_start_picture(struct palette *palette) {
    if (palette->pairs_made > PAIRS_KEPT)
        make_style_pairs(palette);
}

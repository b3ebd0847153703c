/* palette.c - each style as attributes that this terminal can show. */
#include "ui/terminal/palette.h"

/* An attr_t has eight bits for its pair. */
_Static_assert(STYLE_COUNT < 256, "too many styles for a pair each");

/* Pair 0 is the terminal's own colours. Styles share pairs, since some terminals have only 64. */
struct pairs {
    struct look looks[STYLE_COUNT + 1];
    int count;
};

static int pair_for(struct pairs *pairs, struct look look) {
    for (int pair = 0; pair < pairs->count; pair++)
        if (pairs->looks[pair].fg == look.fg && pairs->looks[pair].bg == look.bg)
            return pair;
#ifdef HAVE_INIT_EXTENDED_PAIR
    int result = init_extended_pair(pairs->count, look.fg, look.bg);
#else
    int result = init_pair((short)pairs->count, (short)look.fg, (short)look.bg);
#endif
    if (result == ERR)
        return 0;
    pairs->looks[pairs->count] = look;
    return pairs->count++;
}

/* The number of colours to draw with. */
static int start_colours(void) {
    /* Colour is not worth losing the terminal's own background. */
    if (!has_colors() || use_default_colors() == ERR || start_color() == ERR)
        return 0;
    return COLORS;
}

void palette_init(struct palette *palette, const struct look looks[STYLE_COUNT], bool use_colour) {
    int colours = use_colour ? start_colours() : 0;
    struct pairs pairs = {.looks = {{.fg = COLOR_DEFAULT, .bg = COLOR_DEFAULT}}, .count = 1};
    for (int style = 0; style < STYLE_COUNT; style++) {
        struct look look = look_on_terminal(looks[style], colours);
        palette->attributes[style] = (attr_t)COLOR_PAIR(pair_for(&pairs, look)) |
                                     (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) |
                                     (look.reverse ? A_REVERSE : 0) |
                                     (look.underline ? A_UNDERLINE : 0);
    }
}

attr_t palette_attributes(const struct palette *palette, enum style style) {
    return palette->attributes[style];
}

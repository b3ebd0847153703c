/* style.c - everything that is drawn, and how each theme draws it. */
#include "config/style.h"

enum { PLAIN = 0, BOLD = 1, DIM = 2, REVERSE = 4, UNDERLINE = 8, OWN = COLOR_DEFAULT };

struct style_row {
    int attributes, mono_attributes;
    int32_t fg[THEME_COUNT];
};

static const struct style_row rows[STYLE_COUNT] = {
    [STYLE_TEXT] = {PLAIN, PLAIN, {OWN, OWN, OWN, OWN}},
#define STYLE(constant, name, attributes, mono_attributes, dark, light, colorblind)                \
    [STYLE_##constant] = {attributes, mono_attributes, {dark, light, colorblind, OWN}},
#include "config/styles.def"
#undef STYLE
};

const char *const style_names[STYLE_COUNT] = {
#define STYLE(constant, name, attributes, mono_attributes, dark, light, colorblind)                \
    [STYLE_##constant] = (name),
#include "config/styles.def"
#undef STYLE
};

const char *const theme_names[THEME_COUNT] = {"dark", "light", "colorblind", "mono"};

struct look style_look(enum theme theme, enum style style) {
    const struct style_row *row = &rows[style];
    int attributes = theme == THEME_MONO ? row->mono_attributes : row->attributes;
    return (struct look){.fg = row->fg[theme],
                         .bg = COLOR_DEFAULT,
                         .bold = attributes & BOLD,
                         .dim = attributes & DIM,
                         .reverse = attributes & REVERSE,
                         .underline = attributes & UNDERLINE};
}

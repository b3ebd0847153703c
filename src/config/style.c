/* style.c - everything that is drawn, and its colour on each kind of background. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/style.h"

enum { PLAIN = 0, BOLD = 1, DIM = 2, REVERSE = 4, UNDERLINE = 8, OWN = COLOR_DEFAULT };

struct style_row {
    int attributes, mono_attributes;
    int32_t fg[SCHEME_MONO + 1];
};

static const struct style_row rows[STYLE_COUNT] = {
    [STYLE_TEXT] = {PLAIN, PLAIN, {OWN, OWN, OWN, OWN, OWN}},
#define STYLE(constant, name, attributes, mono_attributes, ...)                                    \
    [STYLE_##constant] = {attributes, mono_attributes, {__VA_ARGS__, OWN}},
#include "config/styles.def"
#undef STYLE
};

const char *const style_names[STYLE_COUNT] = {
#define STYLE(constant, name, ...) [STYLE_##constant] = (name),
#include "config/styles.def"
#undef STYLE
};

struct look style_look(enum scheme scheme, enum style style) {
    const struct style_row *row = &rows[style];
    int attributes = scheme == SCHEME_MONO ? row->mono_attributes : row->attributes;
    return (struct look){.fg = row->fg[scheme],
                         .bg = COLOR_DEFAULT,
                         .bold = attributes & BOLD,
                         .dim = attributes & DIM,
                         .reverse = attributes & REVERSE,
                         .underline = attributes & UNDERLINE};
}

/* glyph.h - the characters that terrain and things are drawn with. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_GLYPH_H
#define POKEROGUEC_CONFIG_GLYPH_H
#include "config/style.h"

enum glyph_set { GLYPHS_ASCII, GLYPHS_UNICODE };

enum {
#define GLYPH(name, style, ...) GLYPH_OF_##style,
#include "config/glyphs.def"
#undef GLYPH
    GLYPH_ROW_COUNT
};
enum { GLYPH_NO_ROW = -1 };

struct glyph_row {
    const char *name;
    enum style style;
    char ascii;
    int32_t unicode;
};

extern const struct glyph_row glyph_table[GLYPH_ROW_COUNT];

/* The row for what a map draws with that character in that style, or GLYPH_NO_ROW. */
int glyph_find(enum style style, char ascii);

#endif

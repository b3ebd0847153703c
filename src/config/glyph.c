/* glyph.c - the characters that terrain and things are drawn with. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/glyph.h"

#include "syntax/word.h"

const struct glyph_row glyph_table[GLYPH_ROW_COUNT] = {
#define GLYPH(name, style, ascii, unicode) {name, STYLE_##style, ascii, unicode},
#include "config/glyphs.def"
#undef GLYPH
};

int glyph_find(enum style style, char ascii) {
    /* A level has its own uses for letters. */
    bool in_any_style = !word_is_letter(ascii) || style == STYLE_BEATEN;
    int found = GLYPH_NO_ROW;
    for (int row = 0; row < GLYPH_ROW_COUNT; row++) {
        if (glyph_table[row].ascii != ascii)
            continue;
        if (glyph_table[row].style == style)
            return row;
        if (found == GLYPH_NO_ROW && in_any_style)
            found = row;
    }
    return found;
}

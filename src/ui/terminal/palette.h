/* palette.h - each style as attributes that this terminal can show. */
#ifndef POKEROGUEC_UI_TERMINAL_PALETTE_H
#define POKEROGUEC_UI_TERMINAL_PALETTE_H
#include "config/style.h"
#include "ui/terminal/curses.h"

struct palette {
    attr_t attributes[STYLE_COUNT];
};

/* While the terminal is open. One that has no colours gets none, whatever `use_colour` says. */
void palette_init(struct palette *palette, const struct look looks[STYLE_COUNT], bool use_colour);
/* The colour pair is included. */
attr_t palette_attributes(const struct palette *palette, enum style style);

#endif

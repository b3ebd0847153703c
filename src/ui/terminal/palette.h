/* palette.h - styles and colours as attributes and pairs that this terminal can show. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_PALETTE_H
#define POKEROGUEC_UI_TERMINAL_PALETTE_H
#include "config/settings.h"
#include "ui/terminal/curses.h"

struct palette {
    int colors; /* how many there are for pictures; 0 for none */
    int pairs_made;
    struct look looks[STYLE_COUNT]; /* as the terminal shows them */
    attr_t attributes[STYLE_COUNT];
};

/* While the terminal is open, and again whenever the settings change. One that has no colours gets
 * none, whatever `use_colour` says. */
void palette_init(struct palette *palette, const struct settings *settings, bool use_colour);
/* The colour pair is included. */
attr_t palette_attributes(const struct palette *palette, enum style style);

/* The pair for any two colours of config/color.h, where COLOR_DEFAULT is that of plain text. It
 * may be too large for an attr_t, and it holds until the next picture starts. */
int palette_pair(struct palette *palette, int32_t fg, int32_t bg);
/* Before a picture is drawn from nothing: takes the pairs back if they would otherwise run out. */
void palette_start_picture(struct palette *palette);

#endif

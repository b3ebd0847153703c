/* color.h - colours as the config gives them, and as a terminal can show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_COLOR_H
#define POKEROGUEC_CONFIG_COLOR_H
#include <stdbool.h>
#include <stdint.h>

/* A colour is an int32_t: COLOR_DEFAULT, one of xterm's 0 to 255, or COLOR_RGB | 0xrrggbb. */
enum { COLOR_DEFAULT = -1, COLOR_LAST_NUMBER = 255, COLOR_RGB = 1 << 24 };

struct look {
    int32_t fg, bg;
    bool bold, dim, reverse, underline;
};

/* The curses number of the nearest colour that a terminal with `colors` (its COLORS; 0 for none)
 * can show on its own background, whether that is dark or light; -1 for its default. On a
 * direct-colour terminal the number may need init_extended_pair. */
int color_nearest(int32_t color, int colors);
/* The same for a pixel, which may well be as black or white as the background. */
int color_approximate(int32_t color, int colors);

enum { COLOR_NO_HUE = -1 };

/* These take any colour but the default. */
/* From 0 for red through 120 for green and 240 for blue; COLOR_NO_HUE for a grey. */
int color_hue_degrees(int32_t color);
/* Whether white stands out from it more than black does. */
bool color_is_dark(int32_t color);
/* Whether their contrast, as WCAG defines it, is 3 to 1 or more, even with only 256 colours. */
bool color_is_legible(int32_t color, int32_t background);
/* Made lighter or darker by as little as that takes. */
int32_t color_made_legible(int32_t color, int32_t background);

/* `look` with curses numbers for fg and bg. Prefer it to color_nearest: it also keeps the two
 * apart, and lets bold, dim and reverse stand in for what the terminal lacks. */
struct look look_on_terminal(struct look look, int colors);
/* The same for plain text, whose background is that of the whole screen. */
struct look look_of_page(struct look look, int colors);

#endif

/* canvas.h - putting styled text on the screen, by display width. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_CANVAS_H
#define POKEROGUEC_UI_WIDGETS_CANVAS_H
#include "base/markers.h"
#include "base/utf8.h"
#include "picture/sprite_folder.h"
#include "ui/terminal/palette.h"
#include "ui/widgets/area.h"
#include "ui/widgets/hotspots.h"

struct tile {
    uint8_t style; /* enum style */
    char glyph;
};

struct sign {
    char text[UTF8_MAX_BYTES + 1];
};

struct canvas {
    struct palette palette;
    wchar_t glyphs[GLYPH_ROW_COUNT]; /* 0 for those that are drawn in ASCII */
    bool has_glyphs;
    bool stale;          /* the next picture starts from a clear screen */
    bool disturbed;      /* the terminal may not show what was sent to it */
    bool holds;          /* a tick has changed nothing to be seen */
    bool without_art;    /* which a screen reader would spell out */
    struct point cursor; /* hidden, but screen readers follow it */
    WINDOW *target;      /* the screen, or the pad while that is being filled */
    struct area pad_area;
    int pad_top;
    struct hotspots hotspots;
    /* The map as last drawn, so that curses is handed only the cells that differ. */
    struct tile map[GRID_HEIGHT][GRID_WIDTH];
    struct point map_corner;
    bool wants_pixels;
    const char *sprite_folder; /* as the settings have it, whenever `wants_pixels` */
    struct sprite_cache sprites;
};

/* While the terminal is open, and again whenever the settings change. */
void canvas_follow(struct canvas *canvas, const struct settings *settings, bool use_colour);
void canvas_clear(struct canvas *canvas);
void canvas_clear_rows(struct canvas *canvas, struct area area);
/* Sends what has changed to the terminal. */
void canvas_show(struct canvas *canvas);

/* Each draws at most `columns`, ends a longer text with an ellipsis, and returns the columns used.
 */
int canvas_text(struct canvas *canvas, int x, int y, int columns, enum style style,
                const char *text);
int canvas_format(struct canvas *canvas, int x, int y, int columns, enum style style,
                  const char *format, ...) PRINTF_LIKE(6, 7);
/* The same on the area's first row: from its left, at its right, and in its middle. */
int canvas_line(struct canvas *canvas, struct area area, enum style style, const char *text);
int canvas_line_format(struct canvas *canvas, struct area area, enum style style,
                       const char *format, ...) PRINTF_LIKE(4, 5);
int canvas_right(struct canvas *canvas, struct area area, enum style style, const char *text);
void canvas_centred(struct canvas *canvas, struct area area, enum style style, const char *text);
/* Returns the rows used. */
int canvas_wrapped(struct canvas *canvas, struct area area, enum style style, const char *text);
/* Lines of ASCII, ended by NULL, as one block in the middle of the area's width. */
void canvas_picture(struct canvas *canvas, struct area area, enum style style,
                    const char *const *lines);

void canvas_fill(struct canvas *canvas, struct area area, enum style style, char glyph);
/* With the glyph that the settings give it; in its own style, or in another. */
void canvas_tile(struct canvas *canvas, struct point at, struct tile tile);
void canvas_tile_in(struct canvas *canvas, struct point at, struct tile tile, enum style style);
/* What a row of glyph_table is drawn with, for a sentence that points it out. */
struct sign canvas_sign(const struct canvas *canvas, int row);
/* Makes a cell that has been drawn bold as well. */
void canvas_embolden(struct canvas *canvas, struct point at);
/* Gives such a cell the colours of that style. */
void canvas_tint(struct canvas *canvas, struct point at, enum style style);
/* Along the area's first row. */
void canvas_rule(struct canvas *canvas, struct area area);
/* An empty box, with its title (or NULL) in the top edge. */
void canvas_frame(struct canvas *canvas, struct area area, const char *title);
/* `count` cells of the map area, from `start` eastwards. */
void canvas_map_row(struct canvas *canvas, struct area map, struct point start,
                    const struct tile *tiles, int count);

/* Until canvas_end_pad, drawing goes to a pad of `rows`, which the area shows from row `top` on.
 */
void canvas_begin_pad(struct canvas *canvas, struct area area, int rows, int top);
void canvas_end_pad(struct canvas *canvas);

#endif

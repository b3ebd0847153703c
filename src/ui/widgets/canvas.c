/* canvas.c - putting styled text on the screen, by display width. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/canvas.h"

#include "base/utf8.h"
#include "text/display.h"

#include <stdarg.h>
#include <string.h>

/* Curses takes a short run of cells for little more than the price of one. */
enum { FORMATTED_BYTES = 2048, TILE_RUN = 8, TEXT_RUN = 128 };
_Static_assert(sizeof(struct tile) == 2, "tiles are compared as bytes");

/* 0 for one that the locale cannot show. */
static wchar_t shown_glyph(int32_t character) {
    char text[UTF8_MAX_BYTES + 1];
    utf8_encode(character, text);
    const char *next = text;
    struct display_glyph glyph = display_next(&next);
    return glyph.characters[0] == (wchar_t)character && glyph.columns == 1 ? (wchar_t)character : 0;
}

void canvas_follow(struct canvas *canvas, const struct settings *settings, bool use_colour) {
    palette_init(&canvas->palette, settings, use_colour);
    canvas->has_glyphs = false;
    for (int row = 0; row < GLYPH_ROW_COUNT; row++) {
        int32_t glyph = settings_glyph(settings, row);
        canvas->glyphs[row] = glyph == glyph_table[row].ascii ? 0 : shown_glyph(glyph);
        canvas->has_glyphs |= canvas->glyphs[row] != 0;
    }
    canvas->without_art = settings->screen_reader;
    canvas->wants_pixels = settings->pictures == PICTURES_PIXELS;
    canvas->sprite_folder = settings->sprites;
    canvas->stale = true;
}

static void erase_window(const struct canvas *canvas, WINDOW *window) {
    wbkgdset(window, ' ' | palette_attributes(&canvas->palette, STYLE_TEXT));
    werase(window);
}

void canvas_clear(struct canvas *canvas) {
    canvas->target = stdscr;
    canvas->cursor = (struct point){0, 0};
    canvas->hotspots.count = 0;
    palette_start_picture(&canvas->palette);
    erase_window(canvas, stdscr);
    memset(canvas->map, 0, sizeof canvas->map);
}

void canvas_clear_rows(struct canvas *canvas, struct area area) {
    hotspots_cover(&canvas->hotspots, area);
    wattrset(canvas->target, A_NORMAL);
    for (int y = area.y; y < area_bottom(area); y++) {
        mvwhline(canvas->target, y, area.x, ' ', area.columns);
        int map_y = y - canvas->map_corner.y;
        if (canvas->target == stdscr && map_y >= 0 && map_y < GRID_HEIGHT)
            memset(canvas->map[map_y], 0, sizeof canvas->map[0]);
    }
}

void canvas_show(struct canvas *canvas) {
    wmove(stdscr, canvas->cursor.y, canvas->cursor.x);
    wnoutrefresh(stdscr);
    doupdate();
}

static int put_bytes(struct canvas *canvas, const char *text, size_t length) {
    wchar_t run[TEXT_RUN];
    int count = 0, columns = 0;
    for (const char *end = text + length; text < end;) {
        struct display_glyph glyph = display_next(&text);
        for (const wchar_t *character = glyph.characters; *character; character++)
            run[count++] = *character;
        columns += glyph.columns;
        if (text >= end || count + COUNT_OF(glyph.characters) > TEXT_RUN) {
            waddnwstr(canvas->target, run, count);
            count = 0;
        }
    }
    return columns;
}

static bool begin_text(struct canvas *canvas, int x, int y, enum style style) {
    wattrset(canvas->target, (int)palette_attributes(&canvas->palette, style));
    return wmove(canvas->target, y, x) == OK;
}

int canvas_text(struct canvas *canvas, int x, int y, int columns, enum style style,
                const char *text) {
    if (columns <= 0 || !begin_text(canvas, x, y, style))
        return 0;
    size_t length = display_fit(text, columns);
    const char *ellipsis = text[length] && columns > display_columns("…") ? "…" : "";
    if (*ellipsis)
        length = display_fit(text, columns - display_columns(ellipsis));
    int used = put_bytes(canvas, text, length);
    return used + put_bytes(canvas, ellipsis, strlen(ellipsis));
}

PRINTF_LIKE(4, 0)
static int put_formatted(struct canvas *canvas, struct area area, enum style style,
                         const char *format, va_list arguments) {
    char text[FORMATTED_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    return canvas_line(canvas, area, style, text);
}

int canvas_format(struct canvas *canvas, int x, int y, int columns, enum style style,
                  const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int used = put_formatted(canvas, (struct area){x, y, columns, 1}, style, format, arguments);
    va_end(arguments);
    return used;
}

int canvas_line(struct canvas *canvas, struct area area, enum style style, const char *text) {
    return canvas_text(canvas, area.x, area.y, area.columns, style, text);
}

int canvas_line_format(struct canvas *canvas, struct area area, enum style style,
                       const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int used = put_formatted(canvas, area, style, format, arguments);
    va_end(arguments);
    return used;
}

int canvas_right(struct canvas *canvas, struct area area, enum style style, const char *text) {
    return canvas_line(canvas, area_from(area, int_max(area.columns - display_columns(text), 0), 0),
                       style, text);
}

void canvas_centred(struct canvas *canvas, struct area area, enum style style, const char *text) {
    int margin = int_max(area.columns - display_columns(text), 0) / 2;
    canvas_text(canvas, area.x + margin, area.y, area.columns, style, text);
}

int canvas_wrapped(struct canvas *canvas, struct area area, enum style style, const char *text) {
    int row = 0;
    for (; *text && row < area.rows - 1; row++) {
        const char *line = text;
        size_t length = display_wrap(line, area.columns, &text);
        if (begin_text(canvas, area.x, area.y + row, style))
            put_bytes(canvas, line, length);
    }
    if (*text && row < area.rows)
        canvas_text(canvas, area.x, area.y + row++, area.columns, style, text);
    return row;
}

void canvas_picture(struct canvas *canvas, struct area area, enum style style,
                    const char *const *lines) {
    if (canvas->without_art)
        return;
    int width = 0;
    for (int row = 0; lines[row]; row++)
        width = int_max(width, (int)strlen(lines[row]));
    for (int row = 0; lines[row]; row++)
        canvas_text(canvas, area.x + (area.columns - width) / 2, area.y + row, width, style,
                    lines[row]);
}

static chtype styled(const struct canvas *canvas, enum style style, chtype glyph) {
    return glyph | palette_attributes(&canvas->palette, style);
}

/* Unlike addch, this neither moves the cursor nor minds the bottom right cell. */
static void put_cell(struct canvas *canvas, int x, int y, chtype cell) {
    mvwaddchnstr(canvas->target, y, x, &cell, 1);
}

/* Unlike put_cell, a line blanks the other half of a wide character that it cuts into. */
static void fill(struct canvas *canvas, struct area area, chtype cell) {
    wattrset(canvas->target, A_NORMAL);
    for (int y = area.y; y < area_bottom(area) && area.columns > 0; y++)
        mvwhline(canvas->target, y, area.x, cell, area.columns);
}

void canvas_fill(struct canvas *canvas, struct area area, enum style style, char glyph) {
    fill(canvas, area, styled(canvas, style, (unsigned char)glyph));
}

static void put_wide_cell(struct canvas *canvas, struct point at, const wchar_t *characters,
                          attr_t attributes, short pair) {
    cchar_t cell;
    setcchar(&cell, characters, attributes & ~A_COLOR, pair, NULL);
    wattrset(canvas->target, A_NORMAL);
    mvwadd_wchnstr(canvas->target, at.y, at.x, &cell, 1);
}

void canvas_tile_in(struct canvas *canvas, struct point at, struct tile tile, enum style style) {
    int row = canvas->has_glyphs ? glyph_find(tile.style, tile.glyph) : GLYPH_NO_ROW;
    attr_t attributes = palette_attributes(&canvas->palette, style);
    if (row == GLYPH_NO_ROW || !canvas->glyphs[row])
        put_cell(canvas, at.x, at.y, attributes | (unsigned char)tile.glyph);
    else
        put_wide_cell(canvas, at, (const wchar_t[]){canvas->glyphs[row], 0}, attributes,
                      (short)PAIR_NUMBER((int)attributes));
}

void canvas_tile(struct canvas *canvas, struct point at, struct tile tile) {
    canvas_tile_in(canvas, at, tile, tile.style);
}

struct sign canvas_sign(const struct canvas *canvas, int row) {
    struct sign sign;
    utf8_encode(canvas->glyphs[row] ? (int32_t)canvas->glyphs[row] : glyph_table[row].ascii,
                sign.text);
    return sign;
}

void canvas_embolden(struct canvas *canvas, struct point at) {
    cchar_t cell;
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
    if (mvwin_wch(canvas->target, at.y, at.x, &cell) == OK &&
        getcchar(&cell, characters, &attributes, &pair, NULL) == OK)
        put_wide_cell(canvas, at, characters, attributes | A_BOLD, pair);
}

void canvas_tint(struct canvas *canvas, struct point at, enum style style) {
    attr_t attributes = mvwinch(canvas->target, at.y, at.x) & A_ATTRIBUTES & ~A_COLOR;
    int pair = PAIR_NUMBER((int)palette_attributes(&canvas->palette, style));
    mvwchgat(canvas->target, at.y, at.x, 1, attributes, (short)pair, NULL);
}

static chtype line_cell(const struct canvas *canvas, chtype glyph) {
    return styled(canvas, STYLE_FRAME, canvas->without_art ? ' ' : glyph);
}

void canvas_rule(struct canvas *canvas, struct area area) {
    fill(canvas, area_row(area, 0), line_cell(canvas, ACS_HLINE));
}

/* Curses leaves what remains of a wide character in the terminal's colours, not the theme's. */
static void colour_blank(struct canvas *canvas, int x, int y) {
    cchar_t cell;
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
    if (mvwin_wch(canvas->target, y, x, &cell) == OK &&
        getcchar(&cell, characters, &attributes, &pair, NULL) == OK && characters[0] == L' ' &&
        pair == 0 && attributes == A_NORMAL)
        put_cell(canvas, x, y, styled(canvas, STYLE_TEXT, ' '));
}

void canvas_frame(struct canvas *canvas, struct area area, const char *title) {
    int right = area.x + area.columns - 1;
    int bottom = area.y + area.rows - 1;
    fill(canvas, area, line_cell(canvas, ACS_VLINE));
    for (int y = area.y; y <= bottom; y++) {
        colour_blank(canvas, area.x - 1, y);
        colour_blank(canvas, right + 1, y);
    }
    canvas_fill(canvas, (struct area){area.x + 1, area.y, area.columns - 2, area.rows}, STYLE_TEXT,
                ' ');
    canvas_rule(canvas, area);
    canvas_rule(canvas, area_row(area, area.rows - 1));
    put_cell(canvas, area.x, area.y, line_cell(canvas, ACS_ULCORNER));
    put_cell(canvas, right, area.y, line_cell(canvas, ACS_URCORNER));
    put_cell(canvas, area.x, bottom, line_cell(canvas, ACS_LLCORNER));
    put_cell(canvas, right, bottom, line_cell(canvas, ACS_LRCORNER));
    if (title) {
        int margin = int_max((area.columns - display_columns(title)) / 2 - 1, 1);
        canvas_format(canvas, area.x + margin, area.y, area.columns - 2, STYLE_TITLE, " %s ",
                      title);
    }
}

static void put_tiles(struct canvas *canvas, struct point start, const struct tile *tiles,
                      int count) {
    struct tile *drawn = &canvas->map[start.y][start.x];
    chtype cells[TILE_RUN];
    for (int i = 0; i < count; i++) {
        drawn[i] = tiles[i];
        cells[i] = styled(canvas, tiles[i].style, (unsigned char)tiles[i].glyph);
    }
    struct point at = {canvas->map_corner.x + start.x, canvas->map_corner.y + start.y};
    mvwaddchnstr(canvas->target, at.y, at.x, cells, count);
    for (int i = 0; canvas->has_glyphs && i < count; i++)
        canvas_tile(canvas, (struct point){at.x + i, at.y}, tiles[i]);
}

void canvas_map_row(struct canvas *canvas, struct area map, struct point start,
                    const struct tile *tiles, int count) {
    canvas->map_corner = area_corner(map);
    const struct tile *drawn = &canvas->map[start.y][start.x];
    if (memcmp(drawn, tiles, (size_t)count * sizeof *tiles) == 0)
        return;
    for (int i = 0; i < count; i += TILE_RUN) {
        int run = int_min(TILE_RUN, count - i);
        if (memcmp(drawn + i, tiles + i, (size_t)run * sizeof *tiles) != 0)
            put_tiles(canvas, (struct point){start.x + i, start.y}, tiles + i, run);
    }
}

void canvas_begin_pad(struct canvas *canvas, struct area area, int rows, int top) {
    /* Without the memory for a pad, the target is NULL and curses refuses each call. */
    canvas->target = newpad(int_max(rows, area.rows), area.columns);
    erase_window(canvas, canvas->target);
    canvas->pad_area = area;
    canvas->pad_top = top;
}

void canvas_end_pad(struct canvas *canvas) {
    struct area area = canvas->pad_area;
    if (canvas->target) {
        copywin(canvas->target, stdscr, canvas->pad_top, 0, area.y, area.x, area_bottom(area) - 1,
                area_right(area) - 1, FALSE);
        delwin(canvas->target);
    }
    canvas->target = stdscr;
}

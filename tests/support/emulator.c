/* emulator.c - what a terminal would show, by way of libvterm. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/emulator.h"

#include "tests/support/suite.h"

#ifdef HAVE_VTERM
#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <vterm.h>

enum { SEQUENCE_MAX = 128, ESC = 0x1b };

struct emulator {
    VTerm *vterm;
    struct screen_image image;
    bool is_current; /* the image */
    /* Sequences are held until they are whole, since libvterm needs help with a few. */
    char sequence[SEQUENCE_MAX + 1];
    size_t length;
    char last_byte;
};

void emulator_require(void) {}

static int on_property(VTermProp property, VTermValue *value, void *data) {
    struct screen_image *image = data;
    if (property == VTERM_PROP_CURSORVISIBLE)
        image->cursor_visible = value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        image->alternate_screen = value->boolean;
    return 1;
}

struct emulator *emulator_new(int columns, int rows, bool utf8) {
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    struct emulator *emulator = memory_zeroed(1, sizeof *emulator);
    emulator->vterm = vterm_new(rows, columns);
    vterm_set_utf8(emulator->vterm, utf8);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, &emulator->image);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    emulator_resize(emulator, columns, rows);
    return emulator;
}

void emulator_free(struct emulator *emulator) {
    vterm_free(emulator->vterm);
    free(emulator);
}

static void pass_on(struct emulator *emulator, const char *text) {
    vterm_input_write(emulator->vterm, text, strlen(text));
}

/* libvterm knows no dim text, and the game no italics, so the one stands in for the other. */
static void turn_dim_to_italic(char *parameters) {
    for (int arguments = 0; *parameters;) {
        char *end = NULL;
        long value = strtol(parameters, &end, 10);
        if (arguments < 0)
            arguments = value == 5 ? 1 : 3;
        else if (arguments > 0)
            arguments--;
        else if (value == 38 || value == 48)
            arguments = *end == ';' ? -1 : 0;
        else if (value == 2)
            end[-1] = '3';
        parameters = end + strcspn(end, ";");
        parameters += *parameters == ';';
    }
}

static void finish_sequence(struct emulator *emulator) {
    char *text = emulator->sequence;
    struct screen_image *image = &emulator->image;
    char final = text[emulator->length - 1];
    bool csi = text[1] == '[';
    emulator->length = 0;
    if (strncmp(text, "\033[?2004", strlen("\033[?2004")) == 0)
        image->bracketed_paste = final == 'h';
    if (strncmp(text, "\033[?1000", strlen("\033[?1000")) == 0)
        image->reports_mouse = final == 'h';
    if (strncmp(text, "\033[?1006", strlen("\033[?1006")) == 0)
        image->wide_mouse = final == 'h';
    if (text[1] == '=' || text[1] == '>')
        image->application_keypad = final == '=';
    if (csi && final == 'm')
        turn_dim_to_italic(text + 2);
    if (csi && final == 'b') {
        /* Repeating a character came late to libvterm. */
        for (long count = strtol(text + 2, NULL, 10); count > 0; count--)
            vterm_input_write(emulator->vterm, &emulator->last_byte, 1);
        return;
    }
    pass_on(emulator, text);
}

static void feed_byte(struct emulator *emulator, char byte) {
    if (emulator->length == 0 && byte != ESC) {
        emulator->last_byte = byte;
        vterm_input_write(emulator->vterm, &byte, 1);
        return;
    }
    char *text = emulator->sequence;
    text[emulator->length++] = byte;
    text[emulator->length] = '\0';
    bool whole = text[1] == '[' ? emulator->length > 2 && byte >= '@' : emulator->length == 2;
    if (whole || emulator->length == SEQUENCE_MAX)
        finish_sequence(emulator);
}

void emulator_feed(struct emulator *emulator, const char *bytes, size_t length) {
    emulator->is_current = false;
    for (size_t i = 0; i < length; i++)
        feed_byte(emulator, bytes[i]);
}

void emulator_resize(struct emulator *emulator, int columns, int rows) {
    ck_assert(columns <= SCREEN_COLUMNS_MAX && rows <= SCREEN_ROWS_MAX);
    vterm_set_size(emulator->vterm, rows, columns);
    emulator->image.columns = columns;
    emulator->image.rows = rows;
    emulator->is_current = false;
}

static int32_t color_of(const VTermColor *color) {
    if (color->type & VTERM_COLOR_DEFAULT_MASK)
        return CELL_DEFAULT_COLOR;
    if (VTERM_COLOR_IS_INDEXED(color))
        return color->indexed.idx;
    return 1 << 24 | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

static struct screen_cell cell_at(struct emulator *emulator, int x, int y) {
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){y, x}, &cell);
    uint32_t character = cell.chars[0] == 0 ? ' ' : cell.chars[0];
    return (struct screen_cell){.character = character == UINT32_MAX ? 0 : (int32_t)character,
                                .fg = color_of(&cell.fg),
                                .bg = color_of(&cell.bg),
                                .bold = cell.attrs.bold,
                                .dim = cell.attrs.italic,
                                .reverse = cell.attrs.reverse,
                                .underline = cell.attrs.underline != 0};
}

static void read_row(struct emulator *emulator, int y) {
    struct screen_image *image = &emulator->image;
    char *end = image->lines[y];
    for (int x = 0; x < image->columns; x++) {
        image->cells[y][x] = cell_at(emulator, x, y);
        if (image->cells[y][x].character)
            end += utf8_encode(image->cells[y][x].character, end);
    }
    while (end > image->lines[y] && end[-1] == ' ')
        end--;
    *end = '\0';
}

const struct screen_image *emulator_image(struct emulator *emulator) {
    struct screen_image *image = &emulator->image;
    if (emulator->is_current)
        return image;
    emulator->is_current = true;
    char *end = image->text;
    for (int y = 0; y < image->rows; y++) {
        read_row(emulator, y);
        end = stpcpy(stpcpy(end, image->lines[y]), "\n");
    }
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
    image->cursor = (struct point){cursor.col, cursor.row};
    return image;
}

#else

void emulator_require(void) { suite_skip("libvterm is missing"); }

/* Test programs must still link; they are skipped before they come to these. */
struct emulator *emulator_new(int columns, int rows, bool utf8) {
    (void)columns, (void)rows, (void)utf8;
    abort();
}

void emulator_free(struct emulator *emulator) { (void)emulator; }

void emulator_feed(struct emulator *emulator, const char *bytes, size_t length) {
    (void)emulator, (void)bytes, (void)length;
}

void emulator_resize(struct emulator *emulator, int columns, int rows) {
    (void)emulator, (void)columns, (void)rows;
}

const struct screen_image *emulator_image(struct emulator *emulator) {
    (void)emulator;
    abort();
}

#endif

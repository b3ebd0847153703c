/* sprite.c - reading a picture that was written to be printed on a terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/sprite.h"

#include "base/arith.h"
#include "base/utf8.h"

#include <stdlib.h>

enum { ESCAPE = 033, UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };
enum { NUMBERS_MAX = 16, CHANNEL_MAX = 255 };
/* ECMA-48's numbers for SGR, with xterm's. One that sets the background is ten more. */
enum { RESET = 0, SET_INK = 38, DEFAULT_INK = 39, PAPER = 10, BY_NUMBER = 5, BY_CHANNELS = 2 };
/* A block with no colour of its own is a grey that shows on dark and on light. */
enum { PLAIN_INK = 245 };

struct reader {
    const char *next;
    struct point at; /* in cells */
    int32_t ink, paper;
    struct pixmap sheet;
    struct diag *diag;
};

/* Those between "[" and "m", where one that is left out is 0. Returns how many, or 0. */
static int read_numbers(struct reader *reader, int numbers[NUMBERS_MAX]) {
    const char *next = reader->next;
    for (int count = 0; count < NUMBERS_MAX && *next == (count == 0 ? '[' : ';');) {
        int number = 0;
        for (next++; *next >= '0' && *next <= '9' && number <= CHANNEL_MAX; next++)
            number = 10 * number + (*next - '0');
        if (number > CHANNEL_MAX)
            break;
        numbers[count++] = number;
        if (*next == 'm') {
            reader->next = next + 1;
            return count;
        }
    }
    return 0;
}

/* Obeys the first order among the numbers. Returns how many it took, or 0 if it is none. */
static int obey(struct reader *reader, const int *numbers, int count) {
    if (numbers[0] == RESET) {
        reader->ink = reader->paper = PIXEL_CLEAR;
        return 1;
    }
    bool is_paper = numbers[0] > DEFAULT_INK;
    int32_t *colour = is_paper ? &reader->paper : &reader->ink;
    int order = numbers[0] - (is_paper ? PAPER : 0);
    if (order == DEFAULT_INK) {
        *colour = PIXEL_CLEAR;
        return 1;
    }
    if (order == SET_INK && count >= 3 && numbers[1] == BY_NUMBER) {
        *colour = numbers[2];
        return 3;
    }
    if (order == SET_INK && count >= 5 && numbers[1] == BY_CHANNELS) {
        *colour = COLOR_RGB | numbers[2] << 16 | numbers[3] << 8 | numbers[4];
        return 5;
    }
    return 0;
}

static bool read_sequence(struct reader *reader) {
    int numbers[NUMBERS_MAX], count = read_numbers(reader, numbers), taken = count;
    for (int i = 0; i < count && taken > 0; i += taken)
        taken = obey(reader, numbers + i, count - i);
    if (taken == 0)
        diag_error(reader->diag, reader->at.y + 1, 0,
                   N_("the escape sequence before cell %d is not one that sets a colour, such as "
                      "ESC[38;2;R;G;Bm, ESC[48;5;Nm or ESC[0m"),
                   reader->at.x + 1);
    return taken > 0;
}

static bool read_cell(struct reader *reader, int32_t character) {
    struct point at = reader->at;
    bool upper = character == UPPER_HALF || character == FULL_BLOCK;
    bool lower = character == LOWER_HALF || character == FULL_BLOCK;
    if (!upper && !lower && character != ' ') {
        diag_error(reader->diag, at.y + 1, 0,
                   N_("cell %d holds U+%04X, but a sprite has only spaces, half blocks and full "
                      "blocks"),
                   at.x + 1, (unsigned)character);
        return false;
    }
    if (at.x >= SPRITE_COLUMNS_MAX || at.y >= SPRITE_ROWS_MAX) {
        diag_error(reader->diag, at.y + 1, 0,
                   N_("the sprite is too large: the limit is %d columns and %d lines"),
                   SPRITE_COLUMNS_MAX, SPRITE_ROWS_MAX);
        return false;
    }
    int32_t ink = reader->ink == PIXEL_CLEAR ? PLAIN_INK : reader->ink;
    pixmap_put(&reader->sheet, at.x, PIXELS_PER_ROW * at.y, upper ? ink : reader->paper);
    pixmap_put(&reader->sheet, at.x, PIXELS_PER_ROW * at.y + 1, lower ? ink : reader->paper);
    reader->at.x++;
    return true;
}

static bool read_text(struct reader *reader) {
    while (*reader->next) {
        int32_t character = utf8_next(&reader->next);
        if (character == '\n')
            reader->at = (struct point){0, reader->at.y + 1};
        else if (!(character == ESCAPE ? read_sequence(reader) : read_cell(reader, character)))
            return false;
    }
    return true;
}

struct pixmap sprite_read(const uint8_t *bytes, size_t length, struct diag *diag) {
    int errors = diag->error_count;
    char *text = source_decode(bytes, length, diag);
    struct pixmap sprite = {0};
    struct reader reader = {.next = text,
                            .ink = PIXEL_CLEAR,
                            .paper = PIXEL_CLEAR,
                            .sheet =
                                pixmap_new(SPRITE_COLUMNS_MAX, PIXELS_PER_ROW * SPRITE_ROWS_MAX),
                            .diag = diag};
    if (text && diag->error_count == errors && read_text(&reader)) {
        reader.sheet.height = PIXELS_PER_ROW * int_min(reader.at.y + 1, SPRITE_ROWS_MAX);
        sprite = pixmap_trimmed(&reader.sheet);
        if (!sprite.pixels)
            diag_error(diag, 0, 0, N_("the sprite is blank"));
    }
    pixmap_free(&reader.sheet);
    free(text);
    return sprite;
}

/* text_field.c - a line of text being typed, with the keys of a text field anywhere. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/text_field.h"

#include "config/key.h"
#include "text/display.h"
#include <string.h>

#define CONTROL(letter) ((letter) - 'a' + 1)

static void insert(struct text_field *field, int32_t character) {
    field->overflowed = field->count == field->most;
    if (field->overflowed)
        return;
    int32_t *place = field->characters + field->cursor;
    memmove(place + 1, place, (size_t)(field->count++ - field->cursor++) * sizeof *place);
    *place = character;
}

static void cut(struct text_field *field, int start, int end) {
    memmove(field->characters + start, field->characters + end,
            (size_t)(field->count - end) * sizeof *field->characters);
    field->count -= end - start;
    field->cursor = start;
}

static void encode(const struct text_field *field, int start, int end, char out[TEXT_FIELD_BYTES]) {
    *out = '\0';
    for (int i = start; i < end; i++)
        out += utf8_encode(field->characters[i], out);
}

static int columns_of(const struct text_field *field, int start, int end) {
    char text[TEXT_FIELD_BYTES];
    encode(field, start, end, text);
    return display_columns(text);
}

/* A place one letter on, or back. An accent that has no width goes with the letter before it. */
static int step(const struct text_field *field, int place, int way) {
    do
        place = int_clamp(place + way, 0, field->count);
    while (place > 0 && place < field->count && columns_of(field, place, place + 1) == 0);
    return place;
}

static int start_of_word(const struct text_field *field) {
    int place = field->cursor;
    while (place > 0 && field->characters[place - 1] == ' ')
        place--;
    while (place > 0 && field->characters[place - 1] != ' ')
        place--;
    return place;
}

void text_field_start(struct text_field *field, const char *text, int most_characters) {
    *field = (struct text_field){.most = int_min(most_characters, TEXT_FIELD_CHARACTERS_MAX)};
    while (*text)
        text_field_press(field, utf8_next(&text));
}

bool text_field_press(struct text_field *field, int32_t key) {
    int cursor = field->cursor;
    field->overflowed = false;
    if (key == PRESS_LEFT || key == CONTROL('b'))
        field->cursor = step(field, cursor, -1);
    else if (key == PRESS_RIGHT || key == CONTROL('f'))
        field->cursor = step(field, cursor, 1);
    else if (key == PRESS_HOME || key == CONTROL('a'))
        field->cursor = 0;
    else if (key == PRESS_END || key == CONTROL('e'))
        field->cursor = field->count;
    else if (key == PRESS_BACKSPACE)
        cut(field, step(field, cursor, -1), cursor);
    else if (key == PRESS_DELETE || key == CONTROL('d'))
        cut(field, cursor, step(field, cursor, 1));
    else if (key == CONTROL('u'))
        cut(field, 0, cursor);
    else if (key == CONTROL('k'))
        cut(field, cursor, field->count);
    else if (key == CONTROL('w'))
        cut(field, start_of_word(field), cursor);
    else if (key > 0 && key <= UTF8_LAST_CHARACTER && !utf8_is_control(key))
        insert(field, key);
    else
        return false;
    return true;
}

void text_field_read(const struct text_field *field, char out[TEXT_FIELD_BYTES]) {
    encode(field, 0, field->count, out);
}

void text_field_draw(const struct text_field *field, struct canvas *canvas, struct area row) {
    int after = step(field, field->cursor, 1), first = 0;
    int cursor_columns = int_max(columns_of(field, field->cursor, after), 1);
    while (first < field->cursor &&
           columns_of(field, first, field->cursor) + cursor_columns > row.columns)
        first = step(field, first, 1);

    char text[TEXT_FIELD_BYTES];
    encode(field, first, field->count, text);
    text[display_fit(text, row.columns)] = '\0';
    canvas_line(canvas, row, STYLE_KEY, text);
    struct area cursor = area_from(row, columns_of(field, first, field->cursor), 0);
    encode(field, field->cursor, after, text);
    canvas_line(canvas, cursor, STYLE_SELECTION, *text ? text : " ");
    canvas->cursor = area_corner(cursor);
}

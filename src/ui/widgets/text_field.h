/* text_field.h - a line of text being typed, with the keys of a text field anywhere. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_TEXT_FIELD_H
#define POKEROGUEC_UI_WIDGETS_TEXT_FIELD_H
#include "base/utf8.h"
#include "ui/widgets/canvas.h"

enum {
    TEXT_FIELD_CHARACTERS_MAX = 256,
    TEXT_FIELD_BYTES = TEXT_FIELD_CHARACTERS_MAX * UTF8_MAX_BYTES + 1
};

struct text_field {
    int32_t characters[TEXT_FIELD_CHARACTERS_MAX];
    int count, most;
    int cursor;      /* how many characters lie before it */
    bool overflowed; /* the last character was left out for want of room */
};

/* With the cursor at the end. */
void text_field_start(struct text_field *field, const char *text, int most_characters);
/* Returns whether the key types or edits. No binding has a say in that. */
bool text_field_press(struct text_field *field, int32_t key);
void text_field_read(const struct text_field *field, char out[TEXT_FIELD_BYTES]);
/* On one row, from as far in as keeps the cursor in view. */
void text_field_draw(const struct text_field *field, struct canvas *canvas, struct area row);

#endif

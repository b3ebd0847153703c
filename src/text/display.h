/* display.h - UTF-8 text as the user's terminal can safely show it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_DISPLAY_H
#define POKEROGUEC_TEXT_DISPLAY_H
#include "base/markers.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

enum { DISPLAY_GLYPH_MAX = 3 };

/* What stands for one character: itself if the locale has it, else plain letters (é is e, ß is ss)
 * or a question mark. It never holds a control character. */
struct display_glyph {
    wchar_t characters[DISPLAY_GLYPH_MAX + 1];
    int columns;
};

/* The glyph for the character at *text, which is moved past it. */
struct display_glyph display_next(const char **text);
/* Whether no character of it would become a question mark. */
bool display_is_legible(const char *text);
/* Whether it fills one cell of a UTF-8 terminal, whichever the locale in use. */
bool display_is_one_cell(int32_t character);
int display_columns(const char *text);
/* The bytes of the longest start of `text` that fits. */
size_t display_fit(const char *text, int columns);
/* The bytes of the first line when `text` is wrapped; *rest is where the next one starts. */
size_t display_wrap(const char *text, int columns, const char **rest);
/* How many lines that makes. */
int display_rows(const char *text, int columns);

/* fprintf for everything that people read outside curses. Only tabs and newlines pass as control
 * characters. */
void display_print(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same for a finished text. It allocates nothing. */
void display_put(FILE *stream, const char *text);

enum { DISPLAY_BYTES_MAX = 16384 };

struct display_text {
    char text[DISPLAY_BYTES_MAX];
};

/* A path, an argument or a variable, which is bytes in the user's locale, as text for a screen or a
 * message. display_print gives the same bytes back, whether the locale has them or not, except that
 * whatever could disturb a line is spelt out: \n, \t, \033. */
struct display_text display_bytes(const char *bytes);
/* The same as one word of a command to be pasted into a shell, in quotes if it needs them. */
struct display_text display_shell_word(const char *bytes);
/* strerror as such a text. */
struct display_text display_error(int error);

#endif

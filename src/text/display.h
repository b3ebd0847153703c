/* display.h - UTF-8 text as the user's terminal can safely show it. */
#ifndef POKEROGUEC_TEXT_DISPLAY_H
#define POKEROGUEC_TEXT_DISPLAY_H
#include "base/markers.h"

#include <stddef.h>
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
int display_columns(const char *text);
/* The bytes of the longest start of `text` that fits. */
size_t display_fit(const char *text, int columns);
/* The bytes of the first line when `text` is wrapped; *rest is where the next one starts. */
size_t display_wrap(const char *text, int columns, const char **rest);

/* fprintf for everything that people read outside curses. Only tabs and newlines pass as control
 * characters. */
void display_print(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

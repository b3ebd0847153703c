/* article.c - a text of headings and wrapped paragraphs, for the screen and the shell alike. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/article.h"

#include "base/memory.h"
#include "text/display.h"

#include <stdarg.h>
#include <stdlib.h>

enum { PARAGRAPH_BYTES = DISPLAY_BYTES_MAX, INDENT = 2 };

void article_add_line(struct article *article, const struct article_line *line) {
    enum { BATCH = 256 };
    if (article->count == ARTICLE_LINES_MAX)
        return;
    if (article->count % BATCH == 0)
        article->lines =
            memory_resize(article->lines, (size_t)article->count + BATCH, sizeof *line);
    article->lines[article->count++] = *line;
}

void article_add_all(struct article *article, const struct article *other) {
    for (int i = 0; i < other->count; i++)
        article_add_line(article, &other->lines[i]);
}

/* The first line has one indent, and the others a second. */
static void wrap(struct article *article, bool heading, int indent, int later_indent,
                 const char *text) {
    for (; *text; indent = later_indent) {
        const char *start = text;
        int length = (int)display_wrap(start, article->columns - indent, &text);
        struct article_line line = {.heading = heading};
        snprintf(line.text, sizeof line.text, "%*s%.*s", indent, "", length, start);
        article_add_line(article, &line);
    }
}

void article_add_gap(struct article *article) {
    if (article->count > 0)
        article_add_line(article, &(struct article_line){0});
}

void article_add_heading(struct article *article, const char *text) {
    article_add_gap(article);
    wrap(article, true, 0, 0, text);
}

void article_add(struct article *article, const char *text) { wrap(article, false, 0, 0, text); }

void article_add_item(struct article *article, const char *format, ...) {
    char text[PARAGRAPH_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    wrap(article, false, INDENT, 2 * INDENT, text);
}

void article_add_command(struct article *article, const char *command) {
    int columns = article->columns;
    if (article->keeps_commands_whole)
        article->columns = ARTICLE_LINE_BYTES - 1;
    article_add_item(article, "%s", command);
    article->columns = columns;
}

void article_print(const struct article *article, FILE *stream) {
    for (int i = 0; i < article->count; i++)
        display_print(stream, "%s\n", article->lines[i].text);
}

void article_free(struct article *article) {
    free(article->lines);
    article->lines = NULL;
    article->count = 0;
}

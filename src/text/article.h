/* article.h - a text of headings and wrapped paragraphs, for the screen and the shell alike. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_ARTICLE_H
#define POKEROGUEC_TEXT_ARTICLE_H
#include "base/markers.h"

#include <stdbool.h>
#include <stdio.h>

enum { ARTICLE_LINE_BYTES = 320, ARTICLE_LINES_MAX = 10000 };

struct article_line {
    bool heading;
    char text[ARTICLE_LINE_BYTES];
};

/* It keeps its first ARTICLE_LINES_MAX lines. */
struct article {
    int columns; /* at which it wraps */
    bool keeps_commands_whole;
    struct article_line *lines;
    int count;
};

#define ARTICLE_FOR_SHELL ((struct article){.columns = 79, .keeps_commands_whole = true})

/* These two wrap nothing. */
void article_add_line(struct article *article, const struct article_line *line);
void article_add_all(struct article *article, const struct article *other);
/* An empty line, but not at the top. A heading has one before it. */
void article_add_gap(struct article *article);
/* Each of these wraps its text, and adds nothing for an empty one. Items are indented. */
void article_add_heading(struct article *article, const char *text);
void article_add(struct article *article, const char *text);
void article_add_item(struct article *article, const char *format, ...) PRINTF_LIKE(2, 3);
void article_add_command(struct article *article, const char *command);

void article_print(const struct article *article, FILE *stream);
void article_free(struct article *article);

#endif

/* word.h - names as people type them: in any case, and with - for _. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_WORD_H
#define POKEROGUEC_SYNTAX_WORD_H
#include <stdbool.h>
#include <stddef.h>

/* These know ASCII alone, so that no locale changes what a file means. */
static inline char word_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static inline bool word_is_letter(char c) { return word_lower(c) >= 'a' && word_lower(c) <= 'z'; }
static inline bool word_is_digit(char c) { return c >= '0' && c <= '9'; }

/* How many hexadecimal digits the text starts with, counting no further than `most`. */
int word_hex_digits(const char *text, int most);

bool word_equal(const char *typed, const char *name);
/* What follows `prefix` in `typed`; NULL if it starts otherwise. */
const char *word_after(const char *typed, const char *prefix);

enum { WORD_EXCERPT_BYTES = 64 };

/* The start of a player's text, on one line and short enough to quote in an error. */
struct excerpt {
    char text[WORD_EXCERPT_BYTES];
};
struct excerpt word_excerpt(const char *text);

#endif

/* literal.h - libconfig's names and simple values, as text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_LITERAL_H
#define POKEROGUEC_SYNTAX_LITERAL_H
#include "base/bytes.h"

#include <stdbool.h>

bool literal_is_name(const char *word);
/* Whether libconfig takes the word as a value without quotes: a number, true or false. */
bool literal_is_bare_value(const char *word);

/* Each appends a string in double quotes. */
void literal_write_string(struct bytes *out, const char *text);
/* A whole number is written in decimal and without its L. */
void literal_write_bare_value(struct bytes *out, const char *word);

#endif

/* utf8.h - UTF-8, the encoding of every text inside the program, whatever the locale. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_UTF8_H
#define POKEROGUEC_BASE_UTF8_H
#include <stdbool.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = -1, UTF8_LAST_CHARACTER = 0x10ffff };

/* The character at *text, which is moved past it; a NUL must come somewhere after. A byte that
 * starts no character gives UTF8_INVALID and is skipped. */
int32_t utf8_next(const char **text);
/* Writes the character and a NUL, and returns its length in bytes. */
int utf8_encode(int32_t character, char out[UTF8_MAX_BYTES + 1]);
/* Whether a terminal might obey the character instead of showing it. */
bool utf8_is_control(int32_t character);
/* Whether it is UTF-8 without any such character. */
bool utf8_is_printable(const char *text);

#endif

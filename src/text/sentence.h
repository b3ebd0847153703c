/* sentence.h - text built up in a caller's buffer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_SENTENCE_H
#define POKEROGUEC_TEXT_SENTENCE_H
#include "base/markers.h"

#include <stddef.h>

/* Adds to the text in `out`, after a space if there is any. What does not fit is cut off between
 * two characters. */
void sentence_add(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same for an item of a list, with `separator`, such as ",", before that space. */
void sentence_add_item(char *out, size_t size, const char *separator, const char *item);
/* The same with the comma of the user's language. */
void sentence_add_listed(char *out, size_t size, const char *item);
/* For a cause that is shown alone, and not after the program's name. */
void sentence_capitalise(char *text);

#endif

/* source.h - a file's bytes, however an editor saved them, as clean text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_SOURCE_H
#define POKEROGUEC_SYNTAX_SOURCE_H
#include "base/diag.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOURCE_BYTES_MAX = 256 * 1024, SOURCE_REPLACEMENT = 0xfffd };

/* UTF-8 with LF line ends and no byte-order mark, for the caller to free; NULL if the bytes are
 * not text at all. A few undecodable bytes are errors too, but become SOURCE_REPLACEMENT, so that
 * the file's other errors can still be found. */
char *source_decode(const uint8_t *bytes, size_t length, struct diag *diag);
/* The same with a limit other than SOURCE_BYTES_MAX. */
char *source_decode_up_to(const uint8_t *bytes, size_t length, size_t most_bytes,
                          struct diag *diag);

/* Whether there are so many errors that more would not help; if so, adds one that says it. */
bool source_is_hopeless(struct diag *diag, int line);

#endif

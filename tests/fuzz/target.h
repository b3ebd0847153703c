/* target.h - what each fuzz target is made of. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_FUZZ_TARGET_H
#define POKEROGUEC_TESTS_FUZZ_TARGET_H
#include "base/bytes.h"
#include "base/diag.h"

#include <stdbool.h>

/* Each NAME_fuzz.c defines this. */
void fuzz_one(const uint8_t *input, size_t length);

#define REQUIRE(claim) ((claim) ? (void)0 : fuzz_fail(#claim, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *claim, const char *file, int line);

/* Whether it is UTF-8 without control characters. */
bool fuzz_is_plain_text(const char *text);
/* Requires an error just when the input was refused, each in words and on a line that an input of
 * that length can have. Frees the diag. */
void fuzz_require_explained(struct diag *diag, bool accepted, size_t length);
/* A copy of the input, with a right checksum in place of its last line. */
struct bytes fuzz_sealed(const uint8_t *input, size_t length);
/* Writes that file of a scratch data folder. The caller frees the path. */
char *fuzz_store(const char *name, const struct bytes *content);

#endif

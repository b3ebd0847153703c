/* inputs.h - files as players save them, and what the readers say about them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_INPUTS_H
#define POKEROGUEC_TESTS_SUPPORT_INPUTS_H
#include "base/bytes.h"
#include "base/diag.h"
#include "base/rng.h"

enum saved_form {
    SAVED_WITH_BOM,
    SAVED_AS_UTF16_LITTLE,
    SAVED_AS_UTF16_BIG,
    SAVED_AS_UTF32_LITTLE,
    SAVED_AS_UTF32_BIG,
    SAVED_WITH_CRLF,
    SAVED_WITH_CR,
    SAVED_WITH_CR_CR_LF,
    SAVED_AS_UTF16_WITH_CRLF,
    SAVED_WITHOUT_LAST_NEWLINE,
    SAVED_WITH_TRAILING_BLANKS,
    SAVED_FORM_COUNT
};

struct bytes input_saved_as(const char *text, enum saved_form form);
/* The text after a few random slips of the hand. */
struct bytes input_mistyped(const char *text, struct rng *rng);

/* The caller frees each of these. */
char *input_from_source_tree(const char *name);
/* `part`, with its %d counting from 0, that many times between `head` and `tail`. */
char *input_repeating(const char *head, const char *part, int count, const char *tail);
char *input_replacing(const char *text, const char *old, const char *new);
/* A line for each entry: "3: cause", "3:7: cause" or "3: warning: cause". Frees the diag. */
char *input_faults(struct diag *diag);
/* Asserts that the diag has just these entries, each given by the start of its line in
 * input_faults, with newlines between them. Frees the diag. */
void input_assert_faults(struct diag *diag, const char *expected);

#endif

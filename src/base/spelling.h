/* spelling.h - finding the name that someone probably meant. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_SPELLING_H
#define POKEROGUEC_BASE_SPELLING_H
#include <stdbool.h>

/* Start with {.typed = word}, offer every known name, then read `nearest`. */
struct spelling {
    const char *typed;
    const char *nearest; /* the first of the nearest names offered; NULL if there was none */
    int edits;           /* from `typed` to `nearest`, ignoring the case of ASCII letters */
};

void spelling_offer(struct spelling *spelling, const char *name);
/* Whether `nearest` is close enough to be a slip rather than another word. */
bool spelling_is_near_miss(const struct spelling *spelling);
/* The same, more strictly, for a caller that can list the names instead. */
bool spelling_is_surely_a_slip(const struct spelling *spelling);

#endif

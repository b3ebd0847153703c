/* phrase.h - the words inside one of a rule's strings, such as "add keys 1". */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_PHRASE_H
#define POKEROGUEC_LEVEL_PHRASE_H
#include "base/diag.h"

#include <stdbool.h>

/* Each function takes the next part. The first that fails reports why, and the rest then do
 * nothing, so a caller may read a whole form and look at `failed` once. */
struct phrase {
    const char *text; /* all of it */
    const char *rest;
    const char *form; /* what an error says that it should look like: "add COUNTER N" */
    int line;
    bool failed;
    struct diag *diag;
};

enum { PHRASE_WORD_BYTES = 128 };

struct phrase_word {
    char text[PHRASE_WORD_BYTES];
};

/* A run of comparison signs, or of anything else but blanks. */
struct phrase_word phrase_word(struct phrase *phrase);
int phrase_number(struct phrase *phrase);
/* `what` is its name in an error. */
int phrase_number_within(struct phrase *phrase, const char *what, int low, int high);
/* Seconds with an optional fraction, rounded up to a millisecond. */
int phrase_milliseconds(struct phrase *phrase);
/* The index of a letter. */
int phrase_mark(struct phrase *phrase);
/* Takes the next word if it is that one. */
bool phrase_accept(struct phrase *phrase, const char *word);
/* All that is left. */
const char *phrase_remainder(struct phrase *phrase);
/* Fails unless nothing is left. */
void phrase_end(struct phrase *phrase);

#endif

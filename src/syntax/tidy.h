/* tidy.h - a player's libconfig text, rewritten so that every libconfig reads it alike.
 *
 * The library stops at the first error, calls nearly all of them "syntax error", and its versions
 * differ on trailing commas, leading zeros and large numbers. So this names each error, leaves out
 * what it cannot mend, and writes every simple value as a string and every array as a list. Each
 * setting stays on its line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_TIDY_H
#define POKEROGUEC_SYNTAX_TIDY_H
#include "syntax/token.h"
#include "syntax/unquoted.h"

enum {
    TIDY_SETTINGS_MAX = 4096, /* as libconfig counts: each value of an array or list is one */
    TIDY_DEPTH_MAX = 16,
    TIDY_GROUP_MAX = 256, /* more than any group can use; libconfig is quadratic in this */
};

struct tidied {
    char *text;    /* for the caller to free; NULL past a limit */
    bool complete; /* nothing is left out */
    struct unquoted unquoted;
};

struct tidied tidy_text(const struct tokens *tokens, struct diag *diag);

#endif

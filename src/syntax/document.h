/* document.h - a player's settings, read by libconfig. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_DOCUMENT_H
#define POKEROGUEC_SYNTAX_DOCUMENT_H
#include "syntax/token.h"
#include "syntax/unquoted.h"

#include <libconfig.h>

/* It points into itself, so it must not be copied. */
struct document {
    config_t config;
    const config_setting_t *root; /* holds groups, lists and strings alone: see value.h */
    bool complete; /* false if an error left something out, which then must not be called missing */
    struct unquoted unquoted;
};

/* Reads text from source_decode. True if there are settings to look at, which may be so in spite
 * of errors; then end with document_close. */
bool document_read(struct document *document, const char *text, struct dialect dialect,
                   struct diag *diag);
/* Reports the values that lack quotes, and releases the document. */
void document_close(struct document *document, struct diag *diag);

#endif

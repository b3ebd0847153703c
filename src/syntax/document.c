/* document.c - a player's settings, read by libconfig. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/document.h"

#include "syntax/tidy.h"

#include <stdlib.h>

bool document_read(struct document *document, const char *text, struct dialect dialect,
                   struct diag *diag) {
    struct tokens tokens;
    struct tidied tidied = {0};
    if (tokens_read(text, dialect, &tokens, diag))
        tidied = tidy_text(&tokens, diag);
    tokens_free(&tokens);

    *document = (struct document){.complete = tidied.complete, .unquoted = tidied.unquoted};
    config_t *config = &document->config;
    config_init(config);
    bool sound = tidied.text && config_read_string(config, tidied.text) == CONFIG_TRUE;
    if (sound)
        document->root = config_root_setting(config);
    else if (tidied.text)
        diag_error(diag, config_error_line(config), 0, "libconfig: %s", config_error_text(config));
    free(tidied.text);
    if (!sound)
        document_close(document, diag);
    return sound;
}

void document_close(struct document *document, struct diag *diag) {
    unquoted_report(&document->unquoted, document->root != NULL, diag);
    config_destroy(&document->config);
}

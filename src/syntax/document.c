/* document.c - a player's settings, read by libconfig. */
#include "syntax/document.h"

#include "syntax/tidy.h"

#include <stdlib.h>

bool document_read(struct document *document, const char *text, struct dialect dialect,
                   struct diag *diag) {
    struct tokens tokens;
    char *tidied = NULL;
    if (tokens_read(text, dialect, &tokens, diag))
        tidied = tidy_text(&tokens, &document->complete, diag);
    tokens_free(&tokens);
    if (!tidied)
        return false;

    config_t *config = &document->config;
    config_init(config);
    bool sound = config_read_string(config, tidied) == CONFIG_TRUE;
    free(tidied);
    if (sound) {
        document->root = config_root_setting(config);
    } else {
        diag_error(diag, config_error_line(config), 0, "libconfig: %s", config_error_text(config));
        config_destroy(config);
    }
    return sound;
}

void document_free(struct document *document) { config_destroy(&document->config); }

/* token.h - libconfig text cut into tokens, with the usual slips named. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_TOKEN_H
#define POKEROGUEC_SYNTAX_TOKEN_H
#include "base/diag.h"

#include <stdbool.h>

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,   /* anything without quotes: a name, a number, or a mistake */
    TOKEN_STRING, /* the text has its escapes decoded */
    TOKEN_BROKEN, /* a string with an error, which has been reported */
    TOKEN_ASSIGN,
    TOKEN_SEMICOLON,
    TOKEN_COMMA,
    TOKEN_OPEN, /* the text says which bracket */
    TOKEN_CLOSE,
};

struct token {
    enum token_kind kind;
    int line;
    bool suspect; /* on a line with an unclosed string, where any other error would be its echo */
    char *text;
};

struct tokens {
    struct token *list; /* ends with TOKEN_END */
    int count, capacity;
    bool swallowed; /* an unclosed string or comment may have hidden brackets */
};

/* Where a text stands, and how its file differs from plain libconfig. */
struct dialect {
    int first_line;
    bool semicolon_comments; /* a line that starts with one is a comment */
};

/* False if it gave up. Either way, release the tokens. */
bool tokens_read(const char *text, struct dialect dialect, struct tokens *out, struct diag *diag);
void tokens_free(struct tokens *tokens);

#endif

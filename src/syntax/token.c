/* token.c - libconfig text cut into tokens, with the usual slips named. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/token.h"

#include "base/arith.h"
#include "base/bytes.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "syntax/source.h"
#include "syntax/word.h"

#include <stdlib.h>
#include <string.h>

struct lexer {
    const char *at;
    int line;
    bool line_is_fresh; /* nothing but blanks so far */
    int blank_reported_line, suspect_line;
    struct tokens *tokens;
    struct diag *diag;
};

static int32_t peek(const char *text) { return utf8_next(&text); }
static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_curly_quote(int32_t character) {
    return (character >= 0x2018 && character <= 0x201f) || character == 0xab || character == 0xbb ||
           character == 0xff02;
}

static bool is_wrong_quote(int32_t character) {
    return character == '\'' || character == '`' || is_curly_quote(character);
}

static bool is_invisible(int32_t character) {
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200f) ||
           (character >= 0x2028 && character <= 0x202f) || character == 0x2060 ||
           character == 0x3000 || character == 0xfeff || utf8_is_control(character);
}

static void push(struct lexer *lexer, enum token_kind kind, const char *text, size_t length) {
    struct tokens *tokens = lexer->tokens;
    if (tokens->count == tokens->capacity) {
        tokens->capacity = 2 * tokens->capacity + 64;
        tokens->list = memory_resize(tokens->list, (size_t)tokens->capacity, sizeof *tokens->list);
    }
    bool suspect = lexer->line == lexer->suspect_line;
    tokens->list[tokens->count++] =
        (struct token){kind, lexer->line, suspect, memory_copy_text(text, length)};
    lexer->line_is_fresh = false;
}

static void take(struct lexer *lexer, enum token_kind kind, size_t length) {
    push(lexer, kind, lexer->at, length);
    lexer->at += length;
}

static void skip_line(struct lexer *lexer) { lexer->at += strcspn(lexer->at, "\n"); }

static void skip_block_comment(struct lexer *lexer) {
    int first_line = lexer->line;
    for (lexer->at += 2; *lexer->at && !starts_with(lexer->at, "*/"); lexer->at++)
        lexer->line += *lexer->at == '\n';
    if (*lexer->at) {
        lexer->at += 2;
        return;
    }
    diag_error(lexer->diag, first_line, 0, N_("unclosed comment: this /* has no */"));
    lexer->tokens->swallowed = true;
}

static void report_curly_quotes(struct lexer *lexer) {
    diag_error(lexer->diag, lexer->line, 0,
               N_("curly quotes do not work here; use straight double quotes, \"like this\""));
}

static bool has_curly_quote(const char *text) {
    while (*text && *text != '\n')
        if (is_curly_quote(utf8_next(&text)))
            return true;
    return false;
}

/* Nobody can tell which quote is missing, so no string on the line is trusted. The punctuation
 * that ends the line is kept, which lets the next lines be read as they were meant. */
static void abandon_string(struct lexer *lexer) {
    struct tokens *tokens = lexer->tokens;
    bool curly = has_curly_quote(lexer->at);
    size_t length = strcspn(lexer->at, "\n");
    while (length > 1 && strchr(" \t;,)]}", lexer->at[length - 1]))
        length--;
    lexer->suspect_line = lexer->line;
    take(lexer, TOKEN_BROKEN, length);
    for (int i = tokens->count - 1; i >= 0 && tokens->list[i].line == lexer->line; i--) {
        struct token *token = &tokens->list[i];
        token->suspect = true;
        if (token->kind == TOKEN_STRING) {
            token->kind = TOKEN_BROKEN;
            curly = curly || has_curly_quote(token->text);
        }
        if (token->kind == TOKEN_BROKEN && strpbrk(token->text, "{}[]()"))
            tokens->swallowed = true;
    }
    if (curly)
        report_curly_quotes(lexer);
    else
        diag_error(lexer->diag, lexer->line, 0,
                   N_("unclosed string: a closing quote is missing on this line"));
}

/* The byte that the text starts with, escaped or not. An unknown escape keeps its backslash. */
static char next_string_byte(const char **text) {
    static const char letters[] = "\\\"nrtfabv";
    static const char meanings[] = "\\\"\n\r\t\f\a\b\v";
    const char *at = *text;
    const char *letter = at[0] == '\\' && at[1] ? strchr(letters, at[1]) : NULL;
    if (letter) {
        *text += 2;
        return meanings[letter - letters];
    }
    if (at[0] == '\\' && word_lower(at[1]) == 'x' && word_hex_digits(at + 2, 2) == 2) {
        *text += 4;
        return (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
    }
    return *(*text)++;
}

static bool is_text(const char *text, size_t length) {
    for (const char *end = text + length; text < end;)
        if (utf8_next(&text) <= 0)
            return false;
    return true;
}

static void read_string(struct lexer *lexer) {
    struct bytes decoded = {0};
    const char *at = lexer->at + 1;
    while (*at && *at != '\n' && *at != '"')
        *bytes_extend(&decoded, 1) = (uint8_t)next_string_byte(&at);
    size_t length = decoded.length;
    bytes_append(&decoded, "", 1);

    if (*at == '"') {
        bool sound = is_text((const char *)decoded.data, length);
        if (!sound)
            diag_error(lexer->diag, lexer->line, 0,
                       N_("the \\x escapes in this string give a NUL or bytes that are not UTF-8"));
        push(lexer, sound ? TOKEN_STRING : TOKEN_BROKEN, (const char *)decoded.data, length);
        lexer->at = at + 1;
    } else {
        abandon_string(lexer);
    }
    bytes_free(&decoded);
}

static void read_wrongly_quoted(struct lexer *lexer) {
    const char *start = lexer->at;
    bool curly = is_curly_quote(utf8_next(&start));
    const char *end = start;
    for (; *end && *end != '\n' && *end != '"'; utf8_next(&end)) {
        const char *after = end;
        /* One that a letter follows is an apostrophe. */
        if (is_wrong_quote(utf8_next(&after)) && !word_is_letter(*after))
            break;
    }
    if (!*end || *end == '\n') {
        abandon_string(lexer);
        return;
    }
    if (curly)
        report_curly_quotes(lexer);
    else
        diag_error(lexer->diag, lexer->line, 0,
                   N_("single quotes do not work here; use double quotes, \"like this\""));
    push(lexer, TOKEN_STRING, start, (size_t)(end - start));
    utf8_next(&end);
    lexer->at = end;
}

static bool ends_word(const char *at) {
    return strchr(" =:;,{}[]()\"#", *at) || starts_with(at, "//") || starts_with(at, "/*") ||
           is_invisible(peek(at));
}

static void read_word(struct lexer *lexer) {
    const char *end = lexer->at;
    do
        utf8_next(&end);
    while (!ends_word(end));
    take(lexer, TOKEN_WORD, (size_t)(end - lexer->at));
}

/* To libconfig, `road = #d7af5f;` is a comment after a setting that has no value yet. */
static bool is_bare_color(const struct lexer *lexer) {
    enum { DIGITS = 6 };
    const struct tokens *tokens = lexer->tokens;
    return tokens->count > 0 && tokens->list[tokens->count - 1].kind == TOKEN_ASSIGN &&
           word_hex_digits(lexer->at + 1, DIGITS + 1) == DIGITS;
}

static void skip_invisible(struct lexer *lexer) {
    int32_t character = utf8_next(&lexer->at);
    if (lexer->blank_reported_line != lexer->line)
        diag_error(lexer->diag, lexer->line, 0,
                   N_("there is a no-break space or other invisible character here (U+%04X); "
                      "use a plain space"),
                   (unsigned)character);
    lexer->blank_reported_line = lexer->line;
}

static bool read_punctuation(struct lexer *lexer) {
    static const struct {
        const char *characters;
        enum token_kind kind;
    } kinds[] = {{"=:", TOKEN_ASSIGN},
                 {";", TOKEN_SEMICOLON},
                 {",", TOKEN_COMMA},
                 {"{[(", TOKEN_OPEN},
                 {"}])", TOKEN_CLOSE}};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strchr(kinds[i].characters, *lexer->at)) {
            take(lexer, kinds[i].kind, 1);
            return true;
        }
    return false;
}

static void read_next(struct lexer *lexer, struct dialect dialect) {
    const char *at = lexer->at;
    if (*at == '\n') {
        lexer->at++;
        lexer->line++;
        lexer->line_is_fresh = true;
    } else if (strchr(" \t\f\v", *at)) {
        lexer->at++;
    } else if ((*at == '#' && !is_bare_color(lexer)) || starts_with(at, "//") ||
               (*at == ';' && lexer->line_is_fresh && dialect.semicolon_comments)) {
        skip_line(lexer);
    } else if (starts_with(at, "/*")) {
        skip_block_comment(lexer);
    } else if (word_after(at, "@include")) {
        diag_error(lexer->diag, lexer->line, 0,
                   N_("@include is not allowed; put the settings in this file"));
        skip_line(lexer);
    } else if (*at == '"') {
        read_string(lexer);
    } else if (is_wrong_quote(peek(at))) {
        read_wrongly_quoted(lexer);
    } else if (is_invisible(peek(at))) {
        skip_invisible(lexer);
    } else if (!read_punctuation(lexer)) {
        read_word(lexer);
    }
}

bool tokens_read(const char *text, struct dialect dialect, struct tokens *out, struct diag *diag) {
    *out = (struct tokens){0};
    struct lexer lexer = {
        .at = text, .line = dialect.first_line, .line_is_fresh = true, .tokens = out, .diag = diag};
    while (*lexer.at) {
        if (source_is_hopeless(diag, lexer.line))
            return false;
        read_next(&lexer, dialect);
    }
    push(&lexer, TOKEN_END, "", 0);
    return true;
}

void tokens_free(struct tokens *tokens) {
    for (int i = 0; i < tokens->count; i++)
        free(tokens->list[i].text);
    free(tokens->list);
    *tokens = (struct tokens){0};
}

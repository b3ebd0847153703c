/* tidy.c - a player's libconfig text, rewritten so that every libconfig reads it alike. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/tidy.h"

#include "base/bytes.h"
#include "syntax/literal.h"
#include "syntax/source.h"
#include "syntax/word.h"

#include <string.h>

struct tidy {
    const struct token *next;
    bool swallowed;
    struct bytes out;
    int out_line;
    int settings;
    int open_groups, open_lists;
    int confused_line; /* of the last token that made no sense; one such error a line is enough */
    bool stopped;
    struct tidied result;
    struct diag *diag;
};

/* A point in the output, to go back to when a setting turns out to be broken. */
struct bookmark {
    size_t length;
    int line;
};

struct names {
    const struct token *list[TIDY_GROUP_MAX];
    int count; /* one more than the list holds, once it has overflowed */
};

static bool read_value(struct tidy *tidy, bool in_list);

static void put(struct tidy *tidy, const char *text) {
    bytes_append(&tidy->out, text, strlen(text));
}

static void go_to_line(struct tidy *tidy, int line) {
    for (; tidy->out_line < line; tidy->out_line++)
        put(tidy, "\n");
}

static struct bookmark bookmark(const struct tidy *tidy) {
    return (struct bookmark){tidy->out.length, tidy->out_line};
}

static void leave_out(struct tidy *tidy, struct bookmark since) {
    tidy->out.length = since.length;
    tidy->out_line = since.line;
    tidy->result.complete = false;
}

static bool accept(struct tidy *tidy, enum token_kind kind) {
    bool found = tidy->next->kind == kind;
    tidy->next += found;
    return found;
}

static bool goes_on(struct tidy *tidy) {
    tidy->stopped = tidy->stopped || source_is_hopeless(tidy->diag, tidy->next->line);
    return !tidy->stopped && tidy->next->kind != TOKEN_END;
}

/* Whether an error at this token would be news, rather than the echo of another. */
static bool is_news(struct tidy *tidy, const struct token *token) {
    bool news = !tidy->stopped && !token->suspect && token->line != tidy->confused_line;
    tidy->confused_line = token->line;
    tidy->result.complete = false;
    return news;
}

static bool starts_setting(const struct token *token) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING) &&
           token[1].kind == TOKEN_ASSIGN;
}

static void skip_unexpected(struct tidy *tidy) {
    const struct token *token = tidy->next++;
    if (is_news(tidy, token) && !(token->kind == TOKEN_CLOSE && tidy->swallowed))
        diag_error(tidy->diag, token->line, 0, N_("unexpected '%s'"),
                   word_excerpt(token->text).text);
}

/* Moves to where the next setting may start. */
static void skip_setting(struct tidy *tidy) {
    int line = tidy->next++->line;
    for (int depth = tidy->next[-1].kind == TOKEN_OPEN; tidy->next->kind != TOKEN_END;
         tidy->next++) {
        enum token_kind kind = tidy->next->kind;
        if (depth == 0 &&
            (kind == TOKEN_CLOSE || tidy->next->line > line || accept(tidy, TOKEN_SEMICOLON)))
            return;
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
        line = tidy->next->line;
    }
}

static void report_unclosed(struct tidy *tidy, const struct token *opener, char closer) {
    tidy->result.complete = false;
    if (!tidy->stopped && !tidy->swallowed)
        diag_error(tidy->diag, opener->line, 0, N_("unclosed bracket: this '%s' has no '%c'"),
                   opener->text, closer);
}

/* libconfig joins neighbouring strings. In a list, two that meet without a space lack a comma. */
static bool continues_string(const struct token *token, bool in_list) {
    if (token->kind != TOKEN_STRING || starts_setting(token))
        return false;
    size_t length = strlen(token[-1].text);
    return !in_list || token->text[0] == ' ' || (length > 0 && token[-1].text[length - 1] == ' ');
}

static void read_string(struct tidy *tidy, bool in_list) {
    do
        literal_write_string(&tidy->out, tidy->next++->text);
    while (continues_string(tidy->next, in_list));
}

static bool read_bare_words(struct tidy *tidy) {
    const struct token *first = tidy->next++;
    if (literal_is_bare_value(first->text) && !first->suspect) {
        literal_write_bare_value(&tidy->out, first->text);
        return true;
    }
    struct bytes text = {0};
    bytes_append(&text, first->text, strlen(first->text));
    for (; tidy->next->kind == TOKEN_WORD && tidy->next->line == first->line &&
           !starts_setting(tidy->next);
         tidy->next++) {
        bytes_append(&text, " ", 1);
        bytes_append(&text, tidy->next->text, strlen(tidy->next->text));
    }
    bytes_append(&text, "", 1);
    if (!first->suspect)
        unquoted_add(&tidy->result.unquoted, (const char *)text.data, first->line, tidy->out_line);
    literal_write_string(&tidy->out, (const char *)text.data);
    bytes_free(&text);
    return !first->suspect;
}

static bool starts_value(const struct token *token) {
    if (token->kind == TOKEN_WORD || token->kind == TOKEN_STRING)
        return !starts_setting(token);
    return token->kind == TOKEN_BROKEN || token->kind == TOKEN_OPEN;
}

/* Whether the name is fit to pass on. */
static bool admit_name(struct tidy *tidy, const struct token *name, struct names *names) {
    if (name->kind != TOKEN_WORD || !literal_is_name(name->text)) {
        if (is_news(tidy, name))
            diag_error(tidy->diag, name->line, 0,
                       N_("'%s' cannot be a name here: a name has no quotes, and is made of the "
                          "letters a to z, digits and '_'"),
                       word_excerpt(name->text).text);
        return false;
    }
    if (names->count >= TIDY_GROUP_MAX) {
        if (names->count == TIDY_GROUP_MAX)
            diag_error(tidy->diag, name->line, 0,
                       N_("too many settings in one group: the limit is %d"), TIDY_GROUP_MAX);
        names->count = TIDY_GROUP_MAX + 1;
        return false;
    }
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->list[i]->text, name->text) == 0) {
            diag_error(tidy->diag, name->line, 0, N_("'%s' is given twice, first on line %d"),
                       word_excerpt(name->text).text, names->list[i]->line);
            return false;
        }
    names->list[names->count++] = name;
    return true;
}

static void read_setting(struct tidy *tidy, struct names *names) {
    const struct token *name = tidy->next;
    struct bookmark start = bookmark(tidy);
    bool sound = admit_name(tidy, name, names);
    tidy->next += 2;
    go_to_line(tidy, name->line);
    put(tidy, name->text);
    put(tidy, "=");
    if (starts_value(tidy->next)) {
        sound = read_value(tidy, false) && sound;
    } else {
        if (is_news(tidy, name))
            diag_error(tidy->diag, name->line, 0, N_("'%s' has no value"),
                       word_excerpt(name->text).text);
        sound = false;
    }
    put(tidy, ";");
    if (!sound)
        leave_out(tidy, start);
    if (!accept(tidy, TOKEN_SEMICOLON))
        accept(tidy, TOKEN_COMMA);
}

/* `follows_comma` is whether the setting before it ended with one. */
static void skip_non_setting(struct tidy *tidy, bool follows_comma) {
    const struct token *token = tidy->next;
    if (is_news(tidy, token)) {
        if (token->kind == TOKEN_SEMICOLON && token[1].kind == TOKEN_WORD &&
            token[1].line == token->line)
            diag_error(tidy->diag, token->line, 0, N_("unexpected ';'; a comment starts with '#'"));
        else if (token->kind == TOKEN_WORD && literal_is_name(token->text))
            diag_error(tidy->diag, token->line, 0, N_("'=' is missing after '%s'"),
                       word_excerpt(token->text).text);
        else if (follows_comma && token->kind == TOKEN_STRING)
            diag_error(tidy->diag, token->line, 0,
                       N_("several values need brackets around them: [\"a\", \"b\"]"));
        else
            diag_error(tidy->diag, token->line, 0,
                       N_("expected a setting such as name = \"value\"; but found '%s'"),
                       word_excerpt(token->text).text);
    }
    skip_setting(tidy);
}

/* `opener` is NULL for the top of the file. */
static void read_settings(struct tidy *tidy, const struct token *opener) {
    struct names names = {.count = 0};
    const struct token *first = tidy->next;
    while (goes_on(tidy)) {
        const struct token *token = tidy->next;
        if (starts_setting(token)) {
            read_setting(tidy, &names);
        } else if (token->kind != TOKEN_CLOSE) {
            skip_non_setting(tidy, token > first && token[-1].kind == TOKEN_COMMA);
        } else if (opener && *token->text == '}') {
            tidy->next++;
            return;
        } else if (tidy->open_lists > 0 && !token->suspect) {
            break;
        } else {
            skip_unexpected(tidy);
        }
    }
    if (opener)
        report_unclosed(tidy, opener, '}');
}

/* Whether libconfig would let the two values share an array. */
static bool are_alike(const struct token *a, const struct token *b) {
    bool a_is_bare = a->kind == TOKEN_WORD && literal_is_bare_value(a->text);
    bool b_is_bare = b->kind == TOKEN_WORD && literal_is_bare_value(b->text);
    return a_is_bare == b_is_bare;
}

static void check_array_element(struct tidy *tidy, const struct token *previous) {
    const struct token *token = tidy->next;
    if (token->kind == TOKEN_OPEN) {
        if (!previous || previous->kind != TOKEN_OPEN)
            diag_error(tidy->diag, token->line, 0,
                       N_("an array in [ ] holds only simple values; use a list in ( )"));
    } else if (previous && !are_alike(previous, token) && is_news(tidy, token)) {
        diag_error(tidy->diag, token->line, 0,
                   N_("this array mixes strings and numbers; put every value in quotes"));
    }
}

static void read_elements(struct tidy *tidy, const struct token *opener) {
    char closer = *opener->text == '[' ? ']' : ')';
    const struct token *previous = NULL;
    const char *separator = "";
    bool wants_comma = false;
    while (goes_on(tidy) && !starts_setting(tidy->next)) {
        const struct token *token = tidy->next;
        if (token->kind == TOKEN_CLOSE) {
            if (*token->text == '}' && tidy->open_groups > 0)
                break;
            if (*tidy->next++->text == closer)
                return;
            break;
        }
        if (!starts_value(token)) {
            if (token->kind == TOKEN_SEMICOLON &&
                (starts_setting(token + 1) || token[1].kind == TOKEN_END || *token[1].text == '}'))
                break;
            if (!wants_comma || !accept(tidy, TOKEN_COMMA))
                skip_unexpected(tidy);
            wants_comma = false;
            continue;
        }
        if (wants_comma && is_news(tidy, token))
            diag_error(tidy->diag, token->line, 0, N_("a comma is missing between two values"));
        if (closer == ']')
            check_array_element(tidy, previous);

        /* libconfig gives a string the line of the token after it, so the comma comes first. */
        struct bookmark start = bookmark(tidy);
        put(tidy, separator);
        go_to_line(tidy, token->line);
        if (read_value(tidy, true))
            separator = ",";
        else
            leave_out(tidy, start);
        previous = token;
        wants_comma = true;
    }
    report_unclosed(tidy, opener, closer);
}

static void read_brackets(struct tidy *tidy) {
    const struct token *opener = tidy->next++;
    if (tidy->open_groups + tidy->open_lists == TIDY_DEPTH_MAX) {
        diag_error(tidy->diag, opener->line, 0,
                   N_("the nesting is too deep: the limit is %d levels"), TIDY_DEPTH_MAX);
        tidy->stopped = true;
    } else if (*opener->text == '{') {
        put(tidy, "{");
        tidy->open_groups++;
        read_settings(tidy, opener);
        tidy->open_groups--;
        put(tidy, "}");
    } else {
        put(tidy, "(");
        tidy->open_lists++;
        read_elements(tidy, opener);
        tidy->open_lists--;
        put(tidy, ")");
    }
}

/* False if what it wrote must be left out. */
static bool read_value(struct tidy *tidy, bool in_list) {
    if (++tidy->settings > TIDY_SETTINGS_MAX) {
        diag_error(tidy->diag, tidy->next->line, 0, N_("too many settings: the limit is %d"),
                   TIDY_SETTINGS_MAX);
        tidy->stopped = true;
        return false;
    }
    bool suspect = tidy->next->suspect;
    if (tidy->next->kind == TOKEN_WORD)
        return read_bare_words(tidy);
    if (accept(tidy, TOKEN_BROKEN))
        return false;
    if (tidy->next->kind == TOKEN_OPEN)
        read_brackets(tidy);
    else
        read_string(tidy, in_list);
    return !suspect;
}

struct tidied tidy_text(const struct tokens *tokens, struct diag *diag) {
    struct tidy tidy = {.next = tokens->list,
                        .swallowed = tokens->swallowed,
                        .out_line = 1,
                        .result.complete = !tokens->swallowed,
                        .diag = diag};
    read_settings(&tidy, NULL);
    bytes_append(&tidy.out, "\n", 2);
    if (tidy.stopped)
        bytes_free(&tidy.out);
    tidy.result.text = (char *)tidy.out.data;
    return tidy.result;
}

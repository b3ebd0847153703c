/* phrase.c - the words inside one of a rule's strings, such as "add keys 1". */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/phrase.h"

#include "level/level.h"
#include "syntax/value.h"
#include "syntax/word.h"

#include <string.h>

#define BLANKS " \t\n"
#define SIGNS "<>=!"

enum { MILLISECONDS_PER_SECOND = 1000 };

static void report_form(struct phrase *phrase) {
    if (!phrase->failed)
        diag_error(phrase->diag, phrase->line, 0, N_("'%s' must have the form: %s"),
                   word_excerpt(phrase->text).text, phrase->form);
    phrase->failed = true;
}

struct phrase_word phrase_word(struct phrase *phrase) {
    struct phrase_word word = {""};
    const char *at = phrase->rest + strspn(phrase->rest, BLANKS);
    size_t length = strspn(at, SIGNS);
    if (length == 0)
        length = strcspn(at, BLANKS SIGNS);
    if (length == 0 || length >= sizeof word.text)
        report_form(phrase);
    else
        memcpy(word.text, at, length);
    phrase->rest = at + length;
    return word;
}

int phrase_number_within(struct phrase *phrase, const char *what, int low, int high) {
    struct phrase_word word = phrase_word(phrase);
    int number = 0;
    phrase->failed = phrase->failed || !value_parse_int(word.text, what, phrase->line, low, high,
                                                        &number, phrase->diag);
    return number;
}

int phrase_number(struct phrase *phrase) {
    return phrase_number_within(phrase, "N", -LEVEL_NUMBER_MAX, LEVEL_NUMBER_MAX);
}

static bool parse_milliseconds(const char *text, int *out) {
    int seconds = 0, fraction = 0, digits = 0;
    bool remainder = false;
    for (; word_is_digit(*text) && seconds <= LEVEL_SECONDS_MAX; text++, digits++)
        seconds = seconds * 10 + (*text - '0');
    if (*text == '.') {
        int weight = MILLISECONDS_PER_SECOND;
        for (text++; word_is_digit(*text); text++, digits++) {
            weight /= 10;
            fraction += weight * (*text - '0');
            remainder = remainder || (weight == 0 && *text != '0');
        }
    }
    *out = seconds * MILLISECONDS_PER_SECOND + fraction + remainder;
    return digits > 0 && !*text && *out <= LEVEL_SECONDS_MAX * MILLISECONDS_PER_SECOND;
}

int phrase_milliseconds(struct phrase *phrase) {
    struct phrase_word word = phrase_word(phrase);
    int milliseconds = 0;
    if (!phrase->failed && !parse_milliseconds(word.text, &milliseconds)) {
        diag_error(phrase->diag, phrase->line, 0,
                   N_("the seconds must be a number from 0 to %d, such as 10 or 0.5, not '%s'"),
                   LEVEL_SECONDS_MAX, word_excerpt(word.text).text);
        phrase->failed = true;
    }
    return milliseconds;
}

int phrase_mark(struct phrase *phrase) {
    struct phrase_word word = phrase_word(phrase);
    int mark = word.text[1] ? LEVEL_NO_MARK : level_mark_index(word.text[0]);
    if (!phrase->failed && mark == LEVEL_NO_MARK) {
        diag_error(phrase->diag, phrase->line, 0, N_("a mark is one letter, not '%s'"),
                   word_excerpt(word.text).text);
        phrase->failed = true;
    }
    return phrase->failed ? 0 : mark;
}

bool phrase_accept(struct phrase *phrase, const char *word) {
    const char *after = word_after(phrase->rest + strspn(phrase->rest, BLANKS), word);
    if (phrase->failed || !after || !strchr(BLANKS, *after))
        return false;
    phrase->rest = after;
    return true;
}

const char *phrase_remainder(struct phrase *phrase) {
    const char *remainder = phrase->rest + strspn(phrase->rest, BLANKS);
    if (!*remainder)
        report_form(phrase);
    phrase->rest = remainder + strlen(remainder);
    return remainder;
}

void phrase_end(struct phrase *phrase) {
    if (phrase->rest[strspn(phrase->rest, BLANKS)])
        report_form(phrase);
}

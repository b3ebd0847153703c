/* word.c - names as people type them: in any case, and with - for _. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/word.h"

#include "base/utf8.h"

#include <string.h>

int word_hex_digits(const char *text, int most) {
    int count = 0;
    while (count < most && text[count] && strchr("0123456789abcdef", word_lower(text[count])))
        count++;
    return count;
}

static char fold(char c) { return (char)(c == '-' ? '_' : word_lower(c)); }

const char *word_after(const char *typed, const char *prefix) {
    for (; *prefix; typed++, prefix++)
        if (fold(*typed) != fold(*prefix))
            return NULL;
    return typed;
}

bool word_equal(const char *typed, const char *name) {
    const char *rest = word_after(typed, name);
    return rest && !*rest;
}

struct excerpt word_excerpt(const char *text) {
    static const char more[] = "...";
    struct excerpt excerpt = {""};
    size_t used = 0;
    while (*text) {
        if (used + UTF8_MAX_BYTES + sizeof more > sizeof excerpt.text) {
            memcpy(excerpt.text + used, more, sizeof more);
            break;
        }
        int32_t character = utf8_next(&text);
        if (character == UTF8_INVALID || utf8_is_control(character))
            character = '?';
        used += (size_t)utf8_encode(character, excerpt.text + used);
    }
    return excerpt;
}

/* literal.c - libconfig's names and simple values, as text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/literal.h"

#include "syntax/word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { HEX_DIGITS_MAX = 16, NUMBER_BYTES = 24 };

static bool is_boolean(const char *word) {
    return word_equal(word, "true") || word_equal(word, "false");
}

bool literal_is_name(const char *word) {
    if (!word_is_letter(*word) || is_boolean(word))
        return false;
    while (word_is_letter(*word) || word_is_digit(*word) || *word == '_' || *word == '-')
        word++;
    return !*word;
}

static const char *skip_sign(const char *text) { return text + (*text == '-' || *text == '+'); }

static bool is_integer_end(const char *text) {
    return !*text || strcmp(text, "L") == 0 || strcmp(text, "LL") == 0;
}

static bool is_hexadecimal(const char *word) {
    const char *digits = word_after(word, "0x");
    int count = digits ? word_hex_digits(digits, HEX_DIGITS_MAX) : 0;
    return count > 0 && is_integer_end(digits + count);
}

static bool is_decimal(const char *word) {
    const char *digits = skip_sign(word);
    size_t count = strspn(digits, DIGITS);
    return count > 0 && is_integer_end(digits + count);
}

static bool is_fraction(const char *word) {
    const char *at = skip_sign(word);
    size_t count = strspn(at, DIGITS ".");
    if (strcspn(at, DIGITS) >= count)
        return false;
    at += count;
    if (word_lower(*at) == 'e' && word_is_digit(*skip_sign(at + 1)))
        at = skip_sign(at + 1);
    return !at[strspn(at, DIGITS)];
}

bool literal_is_bare_value(const char *word) {
    return is_boolean(word) || is_hexadecimal(word) || is_decimal(word) || is_fraction(word);
}

static void write_quoted(struct bytes *out, const char *text, size_t length) {
    bytes_append(out, "\"", 1);
    for (size_t i = 0; i < length; i++) {
        char escape[sizeof "\\xff"];
        if (text[i] == '"' || text[i] == '\\')
            bytes_append(out, "\\", 1);
        if ((uint8_t)text[i] >= ' ')
            bytes_append(out, text + i, 1);
        else
            bytes_append(out, escape,
                         (size_t)snprintf(escape, sizeof escape, "\\x%02x", (uint8_t)text[i]));
    }
    bytes_append(out, "\"", 1);
}

void literal_write_string(struct bytes *out, const char *text) {
    write_quoted(out, text, strlen(text));
}

void literal_write_bare_value(struct bytes *out, const char *word) {
    char decimal[NUMBER_BYTES];
    if (is_hexadecimal(word)) {
        snprintf(decimal, sizeof decimal, "%llu", strtoull(word, NULL, 16));
        word = decimal;
    }
    write_quoted(out, word, is_decimal(word) ? strcspn(word, "L") : strlen(word));
}

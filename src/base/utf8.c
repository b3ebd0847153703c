/* utf8.c - UTF-8, the encoding of every text inside the program, whatever the locale. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/utf8.h"

/* By the number of continuation bytes. */
static const int32_t first_character[UTF8_MAX_BYTES] = {0, 0x80, 0x800, 0x10000};
static const uint8_t lead_bits[UTF8_MAX_BYTES] = {0, 0xc0, 0xe0, 0xf0};

int32_t utf8_next(const char **text) {
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return UTF8_INVALID;

    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    int32_t character = bytes[0] - lead_bits[more];
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < first_character[more] || character > UTF8_LAST_CHARACTER || surrogate)
        return UTF8_INVALID;
    *text += more;
    return character;
}

int utf8_encode(int32_t character, char out[UTF8_MAX_BYTES + 1]) {
    int more = UTF8_MAX_BYTES - 1;
    while (more > 0 && character < first_character[more])
        more--;
    out[0] = (char)(lead_bits[more] | character >> 6 * more);
    for (int i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (character >> 6 * (more - i) & 0x3f));
    out[more + 1] = '\0';
    return more + 1;
}

bool utf8_is_control(int32_t character) {
    bool reorders_text = (character >= 0x202a && character <= 0x202e) ||
                         (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7f && character < 0xa0) || reorders_text;
}

bool utf8_is_printable(const char *text) {
    while (*text) {
        int32_t character = utf8_next(&text);
        if (character == UTF8_INVALID || utf8_is_control(character))
            return false;
    }
    return true;
}

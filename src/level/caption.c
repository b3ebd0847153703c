/* caption.c - a level's own words, made safe to show. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/caption.h"

#include "base/bytes.h"
#include "base/utf8.h"

char *caption_copy(const char *text, int most, int line, struct diag *diag) {
    struct bytes copy = {0};
    for (int count = 0; *text && count < most; count++) {
        int32_t character = utf8_next(&text);
        if (character == '\t' || character == '\n' || character == '\r')
            character = ' ';
        else if (character == UTF8_INVALID || utf8_is_control(character))
            character = '?';
        char encoded[UTF8_MAX_BYTES + 1];
        int length = utf8_encode(character, encoded);
        bytes_append(&copy, encoded, (size_t)length);
    }
    if (*text && diag)
        diag_error(diag, line, 0, N_("this text is too long: the limit is %d characters"), most);
    bytes_append(&copy, "", 1);
    return (char *)copy.data;
}

/* sentence.c - text built up in a caller's buffer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/sentence.h"

#include "base/utf8.h"
#include "text/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

/* Drops a character of which only a part has fitted. */
static void end_on_whole_character(char *text) {
    const char *end = text;
    for (const char *next = end; *next && utf8_next(&next) != UTF8_INVALID;)
        end = next;
    text[end - text] = '\0';
}

void sentence_add(char *out, size_t size, const char *format, ...) {
    size_t used = strlen(out);
    if (used + 2 >= size)
        return;
    if (used > 0)
        out[used++] = ' ';

    va_list arguments;
    va_start(arguments, format);
    int wanted = vsnprintf(out + used, size - used, format, arguments);
    va_end(arguments);

    if (wanted <= 0)
        out[used - (used > 0)] = '\0';
    else if ((size_t)wanted >= size - used)
        end_on_whole_character(out + used);
}

void sentence_add_item(char *out, size_t size, const char *separator, const char *item) {
    size_t used = strlen(out);
    if (used > 0 && used + strlen(separator) < size)
        memcpy(out + used, separator, strlen(separator) + 1);
    sentence_add(out, size, "%s", item);
}

void sentence_add_listed(char *out, size_t size, const char *item) {
    size_t used = strlen(out);
    /* TRANSLATORS: Between the items of a list. */
    const char *comma = used > 0 ? _(", ") : "";
    if ((size_t)snprintf(out + used, size - used, "%s%s", comma, item) >= size - used)
        end_on_whole_character(out + used);
}

void sentence_capitalise(char *text) {
    const char *rest = text;
    int32_t first = utf8_next(&rest);
    char capital[UTF8_MAX_BYTES + 1];
    if (first > 0 && utf8_encode((int32_t)towupper((wint_t)first), capital) == rest - text)
        memcpy(text, capital, (size_t)(rest - text));
}

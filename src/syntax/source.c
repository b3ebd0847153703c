/* source.c - a file's bytes, however an editor saved them, as clean text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/source.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, KIB = 1024, ERRORS_MAX = 500, NEVER_IN_UTF8 = 0xff };

struct encoding {
    const char *mark;
    size_t mark_length, unit_length;
    const char *name;
};

/* The first whose mark starts the file. */
static const struct encoding encodings[] = {
    {"\xff\xfe\0\0", 4, 4, "UTF-32LE"},
    {"\0\0\xfe\xff", 4, 4, "UTF-32BE"},
    {"\xff\xfe", 2, 2, "UTF-16LE"},
    {"\xfe\xff", 2, 2, "UTF-16BE"},
    {"", 0, 1, "UTF-8"},
};

static const struct encoding *encoding_of(const uint8_t *bytes, size_t length) {
    const struct encoding *encoding = encodings;
    while (encoding->mark_length > length ||
           (encoding->mark_length > 0 && memcmp(bytes, encoding->mark, encoding->mark_length) != 0))
        encoding++;
    return encoding;
}

/* A unit that is no character becomes a byte that is none, so that its line can be named. */
static bool convert(const uint8_t *bytes, size_t length, const struct encoding *encoding,
                    struct bytes *out, struct diag *diag) {
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM)
            memory_exhausted();
        diag_error(diag, 0, 0, N_("this system cannot read %s; save the file as UTF-8"),
                   encoding->name);
        return false;
    }
    ICONV_CONST char *in = (char *)bytes;
    while (length > 0) {
        bytes_reserve(out, length + UTF8_MAX_BYTES);
        char *end = (char *)out->data + out->length;
        size_t room = out->capacity - out->length;
        bool stuck = iconv(converter, &in, &length, &end, &room) == (size_t)-1 && errno != E2BIG;
        out->length = out->capacity - room;
        if (stuck) {
            size_t skipped = length < encoding->unit_length ? length : encoding->unit_length;
            in += skipped;
            length -= skipped;
            *bytes_extend(out, 1) = NEVER_IN_UTF8;
        }
    }
    iconv_close(converter);
    bytes_append(out, "", 1);
    return true;
}

/* Skips the LF of a CRLF, and the second CR that converting such a file again puts before it. */
static const char *finish_line_end(const char *after_cr) {
    const char *next = after_cr + (*after_cr == '\r');
    return *next == '\n' ? next + 1 : after_cr;
}

static bool clean(const struct bytes *converted, const char *encoding_name, struct bytes *text,
                  struct diag *diag) {
    const char *next = (const char *)converted->data, *end = next + converted->length - 1;
    for (int line = 1, reported_line = 0; next < end;) {
        int32_t character = utf8_next(&next);
        if (character == 0) {
            diag_error(diag, line, 0,
                       N_("the file has a NUL byte, so it is binary, or UTF-16 or UTF-32 without a "
                          "byte-order mark; save it as UTF-8"));
            return false;
        }
        if (character == UTF8_INVALID && line != reported_line) {
            if (source_is_hopeless(diag, line))
                return false;
            diag_error(diag, line, 0, N_("this line has bytes that are not %s; save it as UTF-8"),
                       encoding_name);
            reported_line = line;
        }
        if (character == '\r') {
            next = finish_line_end(next);
            character = '\n';
        }
        line += character == '\n';
        if (character == BYTE_ORDER_MARK && text->length == 0)
            continue;
        char encoded[UTF8_MAX_BYTES + 1];
        int size = utf8_encode(character == UTF8_INVALID ? SOURCE_REPLACEMENT : character, encoded);
        bytes_append(text, encoded, (size_t)size);

        /* Most of a file is ASCII that can be copied as it is. */
        const char *run = next;
        while (*next >= ' ' && *next <= '~')
            next++;
        bytes_append(text, run, (size_t)(next - run));
    }
    return true;
}

static bool fits(size_t length, size_t most_bytes, struct diag *diag) {
    if (length > most_bytes)
        diag_error(diag, 0, 0, N_("the file is too large: the limit is %d KiB"),
                   (int)(most_bytes / KIB));
    return length <= most_bytes;
}

char *source_decode(const uint8_t *bytes, size_t length, struct diag *diag) {
    return source_decode_up_to(bytes, length, SOURCE_BYTES_MAX, diag);
}

char *source_decode_up_to(const uint8_t *bytes, size_t length, size_t most_bytes,
                          struct diag *diag) {
    const struct encoding *encoding = encoding_of(bytes, length);
    struct bytes converted = {0}, text = {0};
    /* The text must fit too, since run files store it and read it again. */
    bool sound =
        fits(length, most_bytes, diag) && convert(bytes, length, encoding, &converted, diag) &&
        clean(&converted, encoding->name, &text, diag) && fits(text.length, most_bytes, diag);
    bytes_free(&converted);
    if (sound)
        bytes_append(&text, "", 1);
    else
        bytes_free(&text);
    return (char *)text.data;
}

bool source_is_hopeless(struct diag *diag, int line) {
    if (diag->error_count < ERRORS_MAX)
        return false;
    if (!diag->abandoned)
        diag_error(diag, line, 0, N_("there are too many errors to read any further"));
    diag->abandoned = true;
    return true;
}

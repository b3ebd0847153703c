/* source.c - a file's bytes, however an editor saved them, as clean text. */
#include "syntax/source.h"

#include "base/bytes.h"
#include "base/utf8.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, KIB = 1024, ERRORS_MAX = 500 };
enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATES = 0x400 };

enum encoding { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct decoder {
    const uint8_t *next, *end;
    enum encoding encoding;
};

static int32_t peek_unit(const struct decoder *decoder) {
    const uint8_t *at = decoder->next;
    if (decoder->end - at < 2)
        return UTF8_INVALID;
    return decoder->encoding == ENCODING_UTF16_BIG ? at[0] << 8 | at[1] : at[1] << 8 | at[0];
}

static bool is_surrogate(int32_t unit, int32_t first) {
    return unit >= first && unit < first + SURROGATES;
}

static int32_t next_utf16(struct decoder *decoder) {
    int32_t unit = peek_unit(decoder);
    decoder->next += unit == UTF8_INVALID ? 1 : 2;
    if (!is_surrogate(unit, HIGH_SURROGATE))
        return is_surrogate(unit, LOW_SURROGATE) ? UTF8_INVALID : unit;
    int32_t low = peek_unit(decoder);
    if (!is_surrogate(low, LOW_SURROGATE))
        return UTF8_INVALID;
    decoder->next += 2;
    return 0x10000 + (unit - HIGH_SURROGATE) * SURROGATES + (low - LOW_SURROGATE);
}

static int32_t next_character(struct decoder *decoder) {
    if (decoder->encoding != ENCODING_UTF8)
        return next_utf16(decoder);
    char window[UTF8_MAX_BYTES + 1] = "";
    size_t left = (size_t)(decoder->end - decoder->next);
    memcpy(window, decoder->next, left < UTF8_MAX_BYTES ? left : UTF8_MAX_BYTES);
    const char *rest = window;
    int32_t character = utf8_next(&rest);
    decoder->next += rest - window;
    return character;
}

/* Skips the LF of a CRLF, and the second CR that converting such a file again puts before it. */
static void finish_line_end(struct decoder *decoder) {
    struct decoder ahead = *decoder;
    int32_t character = ahead.next < ahead.end ? next_character(&ahead) : 0;
    if (character == '\r' && ahead.next < ahead.end)
        character = next_character(&ahead);
    if (character == '\n')
        *decoder = ahead;
}

/* Most of a file is ASCII that can be copied as it is. */
static void copy_plain_run(struct decoder *decoder, struct bytes *text) {
    const uint8_t *run = decoder->next;
    const uint8_t *end = run;
    while (end < decoder->end && *end >= ' ' && *end <= '~')
        end++;
    bytes_append(text, run, (size_t)(end - run));
    decoder->next = end;
}

static bool decode(struct decoder *decoder, struct bytes *text, struct diag *diag) {
    int line = 1, reported_line = 0;
    while (decoder->next < decoder->end) {
        int32_t character = next_character(decoder);
        if (character == 0) {
            diag_error(diag, line, 0,
                       N_("the file has a NUL byte, so it is binary, UTF-32, or UTF-16 without a "
                          "byte-order mark; save it as UTF-8"));
            return false;
        }
        if (character == UTF8_INVALID && line != reported_line) {
            if (source_is_hopeless(diag, line))
                return false;
            diag_error(diag, line, 0, N_("this line has bytes that are not %s; save it as UTF-8"),
                       decoder->encoding == ENCODING_UTF8 ? "UTF-8" : "UTF-16");
            reported_line = line;
        }
        if (character == '\r') {
            finish_line_end(decoder);
            character = '\n';
        }
        line += character == '\n';
        if (character == BYTE_ORDER_MARK && text->length == 0)
            continue;
        char encoded[UTF8_MAX_BYTES + 1];
        int size = utf8_encode(character == UTF8_INVALID ? SOURCE_REPLACEMENT : character, encoded);
        bytes_append(text, encoded, (size_t)size);
        if (decoder->encoding == ENCODING_UTF8)
            copy_plain_run(decoder, text);
    }
    return true;
}

static bool fits(size_t length, struct diag *diag) {
    if (length > SOURCE_BYTES_MAX)
        diag_error(diag, 0, 0, N_("the file is too large: the limit is %d KiB"),
                   SOURCE_BYTES_MAX / KIB);
    return length <= SOURCE_BYTES_MAX;
}

char *source_decode(const uint8_t *bytes, size_t length, struct diag *diag) {
    struct decoder decoder = {bytes, length > 0 ? bytes + length : bytes, ENCODING_UTF8};
    if (length >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        decoder.encoding = ENCODING_UTF16_LITTLE;
    if (length >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
        decoder.encoding = ENCODING_UTF16_BIG;

    /* The text must fit too, since run files store it and read it again. */
    struct bytes text = {0};
    if (!fits(length, diag) || !decode(&decoder, &text, diag) || !fits(text.length, diag)) {
        bytes_free(&text);
        return NULL;
    }
    bytes_append(&text, "", 1);
    return (char *)text.data;
}

bool source_is_hopeless(struct diag *diag, int line) {
    if (diag->error_count < ERRORS_MAX)
        return false;
    diag_error(diag, line, 0, N_("there are too many errors to read any further"));
    return true;
}

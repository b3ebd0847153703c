/* inputs.c - files as players save them, and what the readers say about them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/inputs.h"

#include "store/file.h"
#include "store/paths.h"

#include <check.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append(struct bytes *out, const char *text) { bytes_append(out, text, strlen(text)); }

static char *finish(struct bytes *text) {
    bytes_append(text, "", 1);
    return (char *)text->data;
}

static void append_encoded(struct bytes *out, const char *text, const char *encoding) {
    iconv_t converter = iconv_open(encoding, "UTF-8");
    ICONV_CONST char *in = (char *)text;
    size_t left = strlen(text), room = sizeof(int32_t) * left;
    char *end = (char *)bytes_extend(out, room);
    ck_assert_uint_eq(iconv(converter, &in, &left, &end, &room), 0);
    out->length -= room;
    iconv_close(converter);
}

struct bytes input_saved_as(const char *text, enum saved_form form) {
    static const char *const line_ends[SAVED_FORM_COUNT] = {[SAVED_WITH_CRLF] = "\r\n",
                                                            [SAVED_WITH_CR] = "\r",
                                                            [SAVED_WITH_CR_CR_LF] = "\r\r\n",
                                                            [SAVED_AS_UTF16_WITH_CRLF] = "\r\n",
                                                            [SAVED_WITH_TRAILING_BLANKS] = "  \n"};
    static const char *const marked_encodings[SAVED_FORM_COUNT] = {
        [SAVED_WITH_BOM] = "UTF-8",        [SAVED_AS_UTF16_LITTLE] = "UTF-16LE",
        [SAVED_AS_UTF16_BIG] = "UTF-16BE", [SAVED_AS_UTF32_LITTLE] = "UTF-32LE",
        [SAVED_AS_UTF32_BIG] = "UTF-32BE", [SAVED_AS_UTF16_WITH_CRLF] = "UTF-16LE"};
    char *lines = input_replacing(text, "\n", line_ends[form] ? line_ends[form] : "\n");
    struct bytes out = {0};
    if (marked_encodings[form]) {
        append_encoded(&out, "\xef\xbb\xbf", marked_encodings[form]);
        append_encoded(&out, lines, marked_encodings[form]);
    } else {
        append(&out, lines);
    }
    out.length -= form == SAVED_WITHOUT_LAST_NEWLINE;
    free(lines);
    return out;
}

struct bytes input_mistyped(const char *text, struct rng *rng) {
    static const char *const slips[] = {"",     "",  "\"", "'", "{",  "}",  "[",    "]",
                                        "(",    ")", "=",  ";", ",",  "#",  "\\",   "\n",
                                        " ",    "7", "x",  "@", "/*", "\t", "\xe9", "\xe2\x80\x9c",
                                        "true", "-"};
    int length = (int)strlen(text);
    struct bytes out = {0};
    for (int i = 0; i < length; i++) {
        if (rng_chance(rng, 3, length)) {
            append(&out, slips[rng_below(rng, (int)(sizeof slips / sizeof *slips))]);
            i += rng_below(rng, 3) - 1;
        } else {
            bytes_append(&out, text + i, 1);
        }
    }
    return out;
}

char *input_from_source_tree(const char *name) {
    const char *top = getenv("TOP_SRCDIR");
    char *path = paths_join(top ? top : ".", name);
    struct bytes text = {0};
    struct diag diag = {0};
    ck_assert_msg(file_read(path, 1 << 20, &text, &diag), "cannot read %s", path);
    free(path);
    return finish(&text);
}

char *input_repeating(const char *head, const char *part, int count, const char *tail) {
    struct bytes out = {0};
    append(&out, head);
    for (int i = 0; i < count; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        char *numbered = input_replacing(part, "%d", number);
        append(&out, numbered);
        free(numbered);
    }
    append(&out, tail);
    return finish(&out);
}

char *input_replacing(const char *text, const char *old, const char *new) {
    struct bytes out = {0};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        bytes_append(&out, text, (size_t)(found - text));
        append(&out, new);
    }
    append(&out, text);
    return finish(&out);
}

char *input_faults(struct diag *diag) {
    struct bytes out = {0};
    for (int i = 0; i < diag->count; i++) {
        const struct diag_entry *entry = &diag->entries[i];
        char place[32];
        if (entry->column > 0)
            snprintf(place, sizeof place, "%d:%d: ", entry->line, entry->column);
        else
            snprintf(place, sizeof place, "%d: ", entry->line);
        append(&out, place);
        append(&out, entry->severity == DIAG_WARNING ? "warning: " : "");
        append(&out, entry->cause);
        append(&out, "\n");
    }
    diag_free(diag);
    return finish(&out);
}

void input_assert_faults(struct diag *diag, const char *expected) {
    char *faults = input_faults(diag);
    const char *found = faults;
    bool same = true;
    for (const char *wanted = expected; same && *wanted;) {
        size_t length = strcspn(wanted, "\n");
        same = *found && strncmp(found, wanted, length) == 0;
        wanted += length + (wanted[length] == '\n');
        found += strcspn(found, "\n") + (*found != '\0');
    }
    ck_assert_msg(same && !*found, "expected:\n%s\nbut got:\n%.1500s", expected, faults);
    free(faults);
}

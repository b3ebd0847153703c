/* seal.c - the first and last lines of a kept file; doc/formats.md describes them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/seal.h"

#include "base/checksum.h"
#include "base/number.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define HEADER_START "pokeroguec %s "
enum { HEADER_BYTES = 64 };

static size_t format_header(struct seal seal, char out[HEADER_BYTES]) {
    snprintf(out, HEADER_BYTES, HEADER_START "%d\n", seal.name, seal.version);
    return strlen(out);
}

static void format_trailer(uint32_t sum, char out[SEAL_TRAILER_LENGTH + 1]) {
    snprintf(out, SEAL_TRAILER_LENGTH + 1, "end %08" PRIx32 "\n", sum);
}

void seal_begin(struct seal seal, struct bytes *out) {
    char header[HEADER_BYTES];
    size_t length = format_header(seal, header);
    bytes_append(out, header, length);
}

void seal_end(struct bytes *out) {
    char trailer[SEAL_TRAILER_LENGTH + 1];
    format_trailer(checksum_add(CHECKSUM_START, out->data, out->length), trailer);
    bytes_append(out, trailer, SEAL_TRAILER_LENGTH);
}

/* Whether what follows the first line would be sound if that line were this seal's. */
static bool is_intact(struct seal seal, const char *rest, size_t length) {
    if (length < SEAL_TRAILER_LENGTH)
        return false;
    length -= SEAL_TRAILER_LENGTH;
    char header[HEADER_BYTES];
    size_t header_length = format_header(seal, header);
    char trailer[SEAL_TRAILER_LENGTH + 1];
    format_trailer(checksum_add(checksum_add(CHECKSUM_START, header, header_length), rest, length),
                   trailer);
    return memcmp(rest + length, trailer, SEAL_TRAILER_LENGTH) == 0;
}

/* Returns what follows the first line, or NULL if that is not of this kind. */
static char *take_header(const char *name, char *text, int *version) {
    char start[HEADER_BYTES];
    snprintf(start, sizeof start, HEADER_START, name);
    char *end = strchr(text, '\n');
    if (!end || strncmp(text, start, strlen(start)) != 0)
        return NULL;
    *end = '\0';
    return number_parse_int(text + strlen(start), 1, INT_MAX, version) ? end + 1 : NULL;
}

enum seal_reading seal_open(struct seal seal, struct bytes *file, struct sealed_body *out) {
    *bytes_extend(file, 1) = '\0';
    int version = 0;
    char *rest = take_header(seal.name, (char *)file->data, &version);
    if (!rest)
        return SEAL_DAMAGED;
    size_t length = file->length - 1 - (size_t)(rest - (char *)file->data);

    /* A later format may hold anything; but under a known one's check, the number is the damage. */
    if (version > seal.version) {
        while (seal.version > 0 && !is_intact(seal, rest, length))
            seal.version--;
        return seal.version > 0 ? SEAL_DAMAGED : SEAL_NEWER;
    }
    if (!is_intact((struct seal){seal.name, version}, rest, length))
        return SEAL_DAMAGED;
    *out = (struct sealed_body){version, (uint8_t *)rest, length - SEAL_TRAILER_LENGTH};
    out->data[out->length] = '\0';
    return SEAL_SOUND;
}

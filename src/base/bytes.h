/* bytes.h - a growing buffer of bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_BYTES_H
#define POKEROGUEC_BASE_BYTES_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is the empty buffer. */
struct bytes {
    uint8_t *data;
    size_t length;
    size_t capacity;
};

/* Makes room for `count` more bytes. */
void bytes_reserve(struct bytes *bytes, size_t count);

/* Lengthens the buffer and returns the new bytes, which the caller fills. */
static inline uint8_t *bytes_extend(struct bytes *bytes, size_t count) {
    if (count >= bytes->capacity - bytes->length)
        bytes_reserve(bytes, count);
    bytes->length += count;
    return bytes->data + bytes->length - count;
}

void bytes_append(struct bytes *bytes, const void *data, size_t count);
bool bytes_equal(const struct bytes *a, const struct bytes *b);
void bytes_free(struct bytes *bytes);

#endif

/* bytes.c - a growing buffer of bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/bytes.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 64 };

void bytes_reserve(struct bytes *bytes, size_t count) {
    size_t length = bytes->length + count;
    if (length >= bytes->capacity) {
        bytes->capacity = length + length / 2 + SMALLEST_CAPACITY;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
}

void bytes_append(struct bytes *bytes, const void *data, size_t count) {
    if (count > 0)
        memcpy(bytes_extend(bytes, count), data, count);
}

bool bytes_equal(const struct bytes *a, const struct bytes *b) {
    return a->length == b->length && (a->length == 0 || memcmp(a->data, b->data, a->length) == 0);
}

void bytes_free(struct bytes *bytes) {
    free(bytes->data);
    *bytes = (struct bytes){0};
}

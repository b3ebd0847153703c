/* memory.c - allocation that cannot fail. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memory_zeroed(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size);
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
    void *resized = count <= SIZE_MAX / size ? realloc(block, count ? count * size : 1) : NULL;
    if (!resized)
        memory_exhausted();
    return resized;
}

char *memory_copy_text(const char *text, size_t length) {
    char *copy = memory_zeroed(length + 1, 1);
    if (length > 0)
        memcpy(copy, text, length);
    return copy;
}

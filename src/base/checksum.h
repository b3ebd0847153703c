/* checksum.h - noticing damage to stored bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_CHECKSUM_H
#define POKEROGUEC_BASE_CHECKSUM_H
#include <stddef.h>
#include <stdint.h>

#define CHECKSUM_START UINT32_C(0x811c9dc5)

/* Goes on from `sum`. This is 32-bit FNV-1a, which any change to a single byte alters. */
static inline uint32_t checksum_add(uint32_t sum, const void *data, size_t length) {
    for (const uint8_t *byte = data; length > 0; length--)
        sum = (sum ^ *byte++) * UINT32_C(0x01000193);
    return sum;
}

#endif

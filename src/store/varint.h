/* varint.h - numbers in as few bytes as they need: seven bits to a byte, the lowest first. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_VARINT_H
#define POKEROGUEC_STORE_VARINT_H
#include "base/codec.h"

/* Each writes `value` or reads one, and returns it. What cannot be read is 0. */
uint64_t varint_unsigned(struct codec *codec, uint64_t value, uint64_t high);
int32_t varint_signed(struct codec *codec, int32_t value);

/* These two need no call for the single byte that nearly all of a patch's numbers take. */
static inline void varint_write(struct codec *codec, uint64_t value) {
    if (value > INT8_MAX)
        varint_unsigned(codec, value, value);
    else
        *bytes_extend(codec->out, 1) = (uint8_t)value;
}

static inline uint64_t varint_read(struct codec *codec, uint64_t high) {
    if (codec->failed || codec->left == 0 || *codec->in > INT8_MAX || *codec->in > high)
        return varint_unsigned(codec, 0, high);
    codec->left--;
    return *codec->in++;
}

#endif

/* varint.c - numbers in as few bytes as they need. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/varint.h"

enum { BITS = 7, MORE = 1 << BITS, BITS_MAX = 9 * BITS };

uint64_t varint_unsigned(struct codec *codec, uint64_t value, uint64_t high) {
    if (!codec_is_reading(codec)) {
        uint64_t rest = value;
        for (; rest >= MORE; rest >>= BITS)
            *bytes_extend(codec->out, 1) = (uint8_t)(rest | MORE);
        *bytes_extend(codec->out, 1) = (uint8_t)rest;
        return value;
    }
    value = 0;
    for (int shift = 0; shift < BITS_MAX && codec->left > 0; shift += BITS) {
        uint8_t byte = *codec->in++;
        codec->left--;
        value |= (uint64_t)(byte % MORE) << shift;
        if (byte < MORE) {
            codec->failed |= value > high;
            return codec->failed ? 0 : value;
        }
    }
    codec->failed = true;
    return 0;
}

/* 0, -1, 1, -2... are stored as 0, 1, 2, 3... */
int32_t varint_signed(struct codec *codec, int32_t value) {
    int64_t doubled = 2 * (int64_t)value;
    uint64_t stored = (uint64_t)(value < 0 ? -doubled - 1 : doubled);
    stored = varint_unsigned(codec, stored, UINT32_MAX);
    int32_t half = (int32_t)(stored / 2);
    return stored % 2 ? -half - 1 : half;
}

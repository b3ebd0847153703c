/* codec.c - values to and from bytes, one by one, least significant byte first. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/codec.h"

#include <limits.h>
#include <string.h>

struct codec codec_writer(struct bytes *out) {
    return (struct codec){.out = out, .version = INT_MAX};
}

struct codec codec_reader(const uint8_t *in, size_t length) {
    return (struct codec){.in = in, .left = length, .version = INT_MAX};
}

/* The next `count` bytes, or NULL. */
static const uint8_t *take(struct codec *codec, size_t count) {
    if (!codec_require(codec, count <= codec->left))
        return NULL;
    const uint8_t *taken = codec->in;
    codec->in += count;
    codec->left -= count;
    return taken;
}

uint64_t codec_read_bits(struct codec *codec, size_t width) {
    const uint8_t *in = take(codec, width);
    uint64_t bits = 0;
    for (size_t i = 0; in && i < width; i++)
        bits |= (uint64_t)in[i] << 8 * i;
    return bits;
}

/* A range that goes below zero is stored in two's complement. */
int64_t codec_read_ranged(struct codec *codec, size_t width, int64_t low, int64_t high) {
    uint64_t sign = low < 0 ? UINT64_C(1) << (8 * width - 1) : 0;
    int64_t value = (int64_t)((codec_read_bits(codec, width) ^ sign) - sign);
    return codec_require(codec, value >= low && value <= high) ? value : low;
}

void codec_block(struct codec *codec, uint8_t *block, size_t count, int high) {
    if (!codec_is_reading(codec)) {
        bytes_append(codec->out, block, count);
        return;
    }
    const uint8_t *in = take(codec, count);
    for (size_t i = 0; in && i < count; i++)
        codec_require(codec, in[i] <= high);
    if (codec->failed || !in)
        memset(block, 0, count);
    else
        memcpy(block, in, count);
}

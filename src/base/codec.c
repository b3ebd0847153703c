/* codec.c - values to and from bytes, one by one, least significant byte first. */
#include "base/codec.h"

#include <string.h>

struct codec codec_writer(struct bytes *out) {
    return (struct codec){.out = out};
}

struct codec codec_reader(const uint8_t *in, size_t length) {
    return (struct codec){.in = in, .left = length};
}

bool codec_require(struct codec *codec, bool sound) {
    codec->failed |= !sound;
    return !codec->failed;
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

static inline uint64_t code_bits(struct codec *codec, uint64_t bits, size_t width) {
    if (!codec_is_reading(codec)) {
        uint8_t *out = bytes_extend(codec->out, width);
        for (size_t i = 0; i < width; i++)
            out[i] = (uint8_t)(bits >> 8 * i);
        return bits;
    }
    const uint8_t *in = take(codec, width);
    bits = 0;
    for (size_t i = 0; in && i < width; i++)
        bits |= (uint64_t)in[i] << 8 * i;
    return bits;
}

/* A range that goes below zero is stored in two's complement. */
static inline int64_t code_ranged(struct codec *codec, int64_t value, size_t width, int64_t low,
                                  int64_t high) {
    uint64_t bits = code_bits(codec, (uint64_t)value, width);
    if (!codec_is_reading(codec)) {
        codec_require(codec, value >= low && value <= high);
        return value;
    }
    uint64_t sign = low < 0 ? UINT64_C(1) << (8 * width - 1) : 0;
    value = (int64_t)((bits ^ sign) - sign);
    return codec_require(codec, value >= low && value <= high) ? value : low;
}

void codec_bool(struct codec *codec, bool *value) {
    *value = code_ranged(codec, *value, 1, 0, 1) != 0;
}

void codec_u8(struct codec *codec, uint8_t *value, int low, int high) {
    *value = (uint8_t)code_ranged(codec, *value, 1, low, high);
}

void codec_i8(struct codec *codec, int8_t *value, int low, int high) {
    *value = (int8_t)code_ranged(codec, *value, 1, low, high);
}

void codec_u16(struct codec *codec, uint16_t *value, int low, int high) {
    *value = (uint16_t)code_ranged(codec, *value, 2, low, high);
}

void codec_i16(struct codec *codec, int16_t *value, int low, int high) {
    *value = (int16_t)code_ranged(codec, *value, 2, low, high);
}

void codec_int(struct codec *codec, int *value, int low, int high) {
    *value = (int)code_ranged(codec, *value, 4, low, high);
}

void codec_i64(struct codec *codec, int64_t *value, int64_t low, int64_t high) {
    *value = code_ranged(codec, *value, 8, low, high);
}

void codec_u32(struct codec *codec, uint32_t *value) {
    *value = (uint32_t)code_bits(codec, *value, 4);
}

void codec_u64(struct codec *codec, uint64_t *value) { *value = code_bits(codec, *value, 8); }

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

/* codec.h - values to and from bytes, one by one, least significant byte first.
 *
 * One function per struct lists its fields and serves for both directions, so that saving and
 * loading cannot disagree. Writing never changes a value. Reading treats the bytes as untrusted:
 * a value out of range, or past the end, marks the codec as failed and reads as the range's lowest,
 * so the caller may go on indexing with it and check `failed` once at the end. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_CODEC_H
#define POKEROGUEC_BASE_CODEC_H
#include "base/bytes.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct codec {
    struct bytes *out; /* NULL when reading */
    const uint8_t *in;
    size_t left;
    int version; /* of the layout */
    bool failed;
};

/* Each starts with a version that has every field. */
struct codec codec_writer(struct bytes *out);
struct codec codec_reader(const uint8_t *in, size_t length);
static inline bool codec_is_reading(const struct codec *codec) { return !codec->out; }

static inline bool codec_has(const struct codec *codec, int version) {
    return codec->version >= version;
}

/* A field that came with version `since`, and reads as `before` from any older layout. The last
 * arguments are those of its `function`:
 *
 *     CODEC_SINCE(codec, 2, ITEM_NONE, codec_u8, &creature->held_item, 0, ITEM_COUNT - 1); */
#define CODEC_SINCE(codec, since, before, function, ...)                                           \
    do {                                                                                           \
        if (codec_has(codec, since))                                                               \
            function(codec, __VA_ARGS__);                                                          \
        else if (codec_is_reading(codec))                                                          \
            *CODEC_FIELD(__VA_ARGS__, 0) = (before);                                               \
    } while (0)
#define CODEC_FIELD(pointer, ...) (pointer)

/* Fails the codec unless `sound`, and returns whether all is still well. */
static inline bool codec_require(struct codec *codec, bool sound) {
    codec->failed |= !sound;
    return !codec->failed;
}

/* A value of `width` bytes. The whole state is written after every command, so that is inline. */
uint64_t codec_read_bits(struct codec *codec, size_t width);
int64_t codec_read_ranged(struct codec *codec, size_t width, int64_t low, int64_t high);

static inline uint64_t codec_bits(struct codec *codec, uint64_t bits, size_t width) {
    if (codec_is_reading(codec))
        return codec_read_bits(codec, width);
    uint8_t *out = bytes_extend(codec->out, width);
#pragma GCC unroll 8
    for (size_t i = 0; i < width; i++)
        out[i] = (uint8_t)(bits >> 8 * i);
    return bits;
}

static inline int64_t codec_ranged(struct codec *codec, int64_t value, size_t width, int64_t low,
                                   int64_t high) {
    if (codec_is_reading(codec))
        return codec_read_ranged(codec, width, low, high);
    if (value < low || value > high)
        codec->failed = true;
    return (int64_t)codec_bits(codec, (uint64_t)value, width);
}

/* Each takes as many bytes as its type has; an int takes four. */
static inline void codec_bool(struct codec *codec, bool *value) {
    *value = codec_ranged(codec, *value, 1, 0, 1) != 0;
}

static inline void codec_u8(struct codec *codec, uint8_t *value, int low, int high) {
    *value = (uint8_t)codec_ranged(codec, *value, 1, low, high);
}

static inline void codec_i8(struct codec *codec, int8_t *value, int low, int high) {
    *value = (int8_t)codec_ranged(codec, *value, 1, low, high);
}

static inline void codec_u16(struct codec *codec, uint16_t *value, int low, int high) {
    *value = (uint16_t)codec_ranged(codec, *value, 2, low, high);
}

static inline void codec_int(struct codec *codec, int *value, int low, int high) {
    *value = (int)codec_ranged(codec, *value, 4, low, high);
}

static inline void codec_i64(struct codec *codec, int64_t *value, int64_t low, int64_t high) {
    *value = codec_ranged(codec, *value, 8, low, high);
}

static inline void codec_u32(struct codec *codec, uint32_t *value) {
    *value = (uint32_t)codec_bits(codec, *value, 4);
}

static inline void codec_u64(struct codec *codec, uint64_t *value) {
    *value = codec_bits(codec, *value, 8);
}

/* An array of bytes, none above `high`. */
void codec_block(struct codec *codec, uint8_t *block, size_t count, int high);

#endif

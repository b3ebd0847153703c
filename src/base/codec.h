/* codec.h - values to and from bytes, one by one, least significant byte first.
 *
 * One function per struct lists its fields and serves for both directions, so that saving and
 * loading cannot disagree. Writing never changes a value. Reading treats the bytes as untrusted:
 * a value out of range, or past the end, marks the codec as failed and reads as the range's lowest,
 * so the caller may go on indexing with it and check `failed` once at the end. */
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
    bool failed;
};

struct codec codec_writer(struct bytes *out);
struct codec codec_reader(const uint8_t *in, size_t length);
static inline bool codec_is_reading(const struct codec *codec) { return !codec->out; }

/* Fails the codec unless `sound`, and returns whether all is still well. */
bool codec_require(struct codec *codec, bool sound);

/* Each takes as many bytes as its type has; an int takes four. */
void codec_bool(struct codec *codec, bool *value);
void codec_u8(struct codec *codec, uint8_t *value, int low, int high);
void codec_i8(struct codec *codec, int8_t *value, int low, int high);
void codec_u16(struct codec *codec, uint16_t *value, int low, int high);
void codec_i16(struct codec *codec, int16_t *value, int low, int high);
void codec_int(struct codec *codec, int *value, int low, int high);
void codec_i64(struct codec *codec, int64_t *value, int64_t low, int64_t high);
void codec_u32(struct codec *codec, uint32_t *value);
void codec_u64(struct codec *codec, uint64_t *value);
/* An array of bytes, none above `high`. */
void codec_block(struct codec *codec, uint8_t *block, size_t count, int high);

#endif

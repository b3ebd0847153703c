/* patch.c - the difference between two strings of bytes; doc/formats.md describes it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/patch.h"

#include "store/varint.h"

#include <string.h>

/* Starting a run costs two bytes, so a gap of up to two is cheaper to repeat. */
enum { LONGEST_GAP = 2, STRIDE = 8, LONG_STRIDE = 32 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* What an insertion or a removal has only moved. */
static size_t shared_tail(const struct bytes *before, const struct bytes *after) {
    size_t most = before->length == after->length ? 0 : smaller(before->length, after->length);
    size_t tail = 0;
    while (tail < most &&
           before->data[before->length - tail - 1] == after->data[after->length - tail - 1])
        tail++;
    return tail;
}

static size_t next_difference(const uint8_t *a, const uint8_t *b, size_t at, size_t end) {
    while (at + LONG_STRIDE <= end && memcmp(a + at, b + at, LONG_STRIDE) == 0)
        at += LONG_STRIDE;
    while (at + STRIDE <= end && memcmp(a + at, b + at, STRIDE) == 0)
        at += STRIDE;
    while (at < end && a[at] == b[at])
        at++;
    return at;
}

void patch_write(const struct bytes *before, const struct bytes *after, struct bytes *out) {
    struct codec codec = codec_writer(out);
    size_t tail = shared_tail(before, after);
    size_t end = after->length - tail;
    size_t overlap = smaller(before->length - tail, end);
    varint_write(&codec, after->length);
    varint_write(&codec, tail);

    size_t done = 0;
    for (size_t start; (start = next_difference(before->data, after->data, done, overlap)) < end;) {
        size_t stop = start + 1;
        for (size_t at = stop; at < end && at <= stop + LONGEST_GAP; at++)
            if (at >= overlap || before->data[at] != after->data[at])
                stop = at + 1;
        varint_write(&codec, stop - start);
        varint_write(&codec, start - done);
        bytes_append(out, after->data + start, stop - start);
        done = stop;
    }
    varint_write(&codec, 0);
}

/* Moves the tail to its new place. The room that this makes is cleared, in case no run fills it. */
static void resize(struct bytes *bytes, size_t length, size_t tail) {
    size_t old_length = bytes->length;
    if (length > old_length)
        bytes_extend(bytes, length - old_length);
    bytes->length = length;
    if (tail > 0)
        memmove(bytes->data + length - tail, bytes->data + old_length - tail, tail);
    if (length > old_length)
        memset(bytes->data + old_length - tail, 0, length - old_length);
}

static void read_patch(struct codec *codec, size_t length_before, struct bytes *target) {
    /* Every new byte is in the patch, so a small file cannot ask for much memory. */
    size_t length = (size_t)varint_read(codec, (uint64_t)length_before + codec->left);
    size_t tail = (size_t)varint_read(codec, smaller(length, length_before));
    if (target)
        resize(target, length, tail);
    size_t end = length - tail;
    size_t at = 0;
    for (size_t count; (count = (size_t)varint_read(codec, end - at)) > 0; at += count) {
        at += (size_t)varint_read(codec, end - at - count);
        if (!codec_require(codec, count <= codec->left))
            return;
        if (target)
            memcpy(target->data + at, codec->in, count);
        codec->in += count;
        codec->left -= count;
    }
}

void patch_check(struct codec *codec, size_t length_before) {
    read_patch(codec, length_before, NULL);
}

void patch_apply(struct codec *codec, struct bytes *bytes) {
    read_patch(codec, bytes->length, bytes);
}

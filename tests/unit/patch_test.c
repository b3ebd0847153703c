/* patch_test.c - varints and patches. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/rng.h"
#include "store/patch.h"
#include "store/varint.h"
#include "tests/support/suite.h"

START_TEST(varints_come_back_as_they_went_in) {
    static const int32_t values[] = {0, -1, 1, 63, -64, 64, 8192, INT32_MAX, INT32_MIN};
    struct bytes bytes = {0};
    struct codec codec = codec_writer(&bytes);
    for (int i = 0; i < COUNT_OF(values); i++)
        varint_signed(&codec, values[i]);
    ck_assert_mem_eq(bytes.data, "\x00\x01\x02\x7e\x7f\x80\x01", 7);
    codec = codec_reader(bytes.data, bytes.length);
    for (int i = 0; i < COUNT_OF(values); i++)
        ck_assert_int_eq(varint_signed(&codec, 0), values[i]);
    ck_assert(!codec.failed && codec.left == 0);
    bytes_free(&bytes);
}
END_TEST

static void append_noise(struct bytes *bytes, int count, int values, struct rng *rng) {
    while (count-- > 0)
        *bytes_extend(bytes, 1) = (uint8_t)rng_below(rng, values);
}

/* Returns the patch's length. */
static size_t assert_patches(struct bytes *before, const struct bytes *after) {
    struct bytes patch = {0};
    patch_write(before, after, &patch);
    struct codec codec = codec_reader(patch.data, patch.length);
    patch_check(&codec, before->length);
    ck_assert(!codec.failed && codec.left == 0);
    codec = codec_reader(patch.data, patch.length);
    patch_apply(&codec, before);
    ck_assert(bytes_equal(before, after));
    size_t length = patch.length;
    bytes_free(&patch);
    return length;
}

START_TEST(a_patch_turns_any_bytes_into_any_others) {
    struct rng rng = {1};
    struct bytes bytes = {0};
    for (int i = 0; i < 5000; i++) {
        struct bytes next = {0};
        int length = rng_below(&rng, 100);
        append_noise(&next, length, 1 + i % 3, &rng);
        assert_patches(&bytes, &next);
        bytes_free(&next);
    }
    bytes_free(&bytes);
}
END_TEST

START_TEST(an_insertion_costs_its_own_length_wherever_it_is) {
    struct rng rng = {2};
    struct bytes bytes = {0};
    append_noise(&bytes, 100000, 256, &rng);
    for (size_t at = 0; at <= 100000; at += 50000) {
        struct bytes next = {0};
        bytes_append(&next, bytes.data, at);
        append_noise(&next, 2000, 256, &rng);
        bytes_append(&next, bytes.data + at, bytes.length - at);
        next.data[0]++;
        ck_assert_uint_lt(assert_patches(&bytes, &next), 2030);
        bytes_free(&next);
    }
    bytes_free(&bytes);
}
END_TEST

static bool fits_four_bytes(const char *patch, size_t length) {
    struct codec codec = codec_reader((const uint8_t *)patch, length);
    patch_check(&codec, 4);
    return !codec.failed;
}
#define FITS(patch) fits_four_bytes(patch, sizeof(patch) - 1)

START_TEST(a_patch_cannot_reach_outside_its_bytes_or_ask_for_memory) {
    ck_assert(FITS("\4\0\1\3x\0"));
    ck_assert(!FITS("\4\0\1\4x\0"));
    ck_assert(!FITS("\4\1\1\3x\0"));
    ck_assert(!FITS("\4\0\3\0x"));
    ck_assert(!FITS("\3\4\0"));
    ck_assert(!FITS("\377\377\377\177\0\0"));
    ck_assert(!FITS("\200\200\200\200\200\200\200\200\200\200\0\0\0"));
}
END_TEST

Suite *test_suite(void) {
    return SUITE("patch", varints_come_back_as_they_went_in,
                 a_patch_turns_any_bytes_into_any_others,
                 an_insertion_costs_its_own_length_wherever_it_is,
                 a_patch_cannot_reach_outside_its_bytes_or_ask_for_memory);
}

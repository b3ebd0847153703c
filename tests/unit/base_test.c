/* base_test.c - random numbers, text and bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/codec.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/rng.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(the_generator_gives_the_published_splitmix64_sequence) {
    struct rng rng = {1234567};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(6457827717110365317));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(3203168211198807973));
}
END_TEST

START_TEST(a_number_is_digits_in_range_and_nothing_else) {
    static const char *const wrong[] = {"", "-", "abc", "10x", " 1", "1 ", "-1", "201", "0x10"};
    int value = 7;
    for (int i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_msg(!number_parse_int(wrong[i], 0, 200, &value), "%s", wrong[i]);
    ck_assert_int_eq(value, 7);
    ck_assert(number_parse_int("-200", -200, 200, &value));
    ck_assert_int_eq(value, -200);

    uint64_t seed = 0;
    ck_assert(number_parse_u64("18446744073709551615", &seed));
    ck_assert_uint_eq(seed, UINT64_MAX);
    ck_assert(!number_parse_u64("18446744073709551616", &seed));
}
END_TEST

START_TEST(every_character_survives_encoding_and_surrogates_are_refused) {
    int wrong = 0;
    for (int32_t character = 1; character <= UTF8_LAST_CHARACTER; character++) {
        char encoded[UTF8_MAX_BYTES + 1];
        utf8_encode(character, encoded);
        const char *text = encoded;
        bool surrogate = character >= 0xd800 && character <= 0xdfff;
        wrong += utf8_next(&text) != (surrogate ? UTF8_INVALID : character);
    }
    ck_assert_int_eq(wrong, 0);
    const char *overlong = "\xc0\xaf";
    ck_assert_int_eq(utf8_next(&overlong), UTF8_INVALID);
}
END_TEST

START_TEST(a_slip_is_a_near_miss_and_another_word_is_not) {
    struct spelling slip = {.typed = "Qiut"};
    spelling_offer(&slip, "rest");
    spelling_offer(&slip, "quit");
    ck_assert_str_eq(slip.nearest, "quit");
    ck_assert(spelling_is_near_miss(&slip));

    struct spelling other = {.typed = "banana"};
    spelling_offer(&other, "quit");
    ck_assert(!spelling_is_near_miss(&other));
}
END_TEST

START_TEST(values_are_stored_low_byte_first_and_checked_when_read) {
    struct bytes bytes = {0};
    struct codec writer = codec_writer(&bytes);
    int value = -2;
    codec_int(&writer, &value, -5, 5);
    ck_assert_mem_eq(bytes.data, "\xfe\xff\xff\xff", 4);

    struct codec sound = codec_reader(bytes.data, 4);
    codec_int(&sound, &value, -5, 5);
    ck_assert(!sound.failed && value == -2);

    struct codec out_of_range = codec_reader(bytes.data, 4);
    codec_int(&out_of_range, &value, -1, 5);
    ck_assert(out_of_range.failed && value == -1);

    struct codec cut_short = codec_reader(bytes.data, 3);
    codec_int(&cut_short, &value, -5, 5);
    ck_assert(cut_short.failed);
    bytes_free(&bytes);
}
END_TEST

struct pair {
    int level;
    uint8_t item;
};

static void pair_codec(struct codec *codec, struct pair *pair) {
    CODEC_SINCE(codec, 2, 7, codec_u8, &pair->item, 0, 9);
    codec_int(codec, &pair->level, 1, 100);
}

START_TEST(a_field_is_absent_from_older_layouts_and_reads_as_its_value_before) {
    for (int version = 1; version <= 3; version++) {
        struct bytes bytes = {0};
        struct codec writer = codec_writer(&bytes);
        writer.version = version;
        struct pair saved = {.level = 50, .item = 3};
        pair_codec(&writer, &saved);
        ck_assert(saved.item == 3 && bytes.length == (version == 1 ? 4 : 5));

        struct codec reader = codec_reader(bytes.data, bytes.length);
        reader.version = version;
        struct pair loaded = {0};
        pair_codec(&reader, &loaded);
        ck_assert(!reader.failed && loaded.level == 50 && loaded.item == (version == 1 ? 7 : 3));
        bytes_free(&bytes);
    }
}
END_TEST

START_TEST(running_out_of_memory_says_so) {
    FILE *errors = tmpfile();
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(errors), STDERR_FILENO);
        free(memory_resize(NULL, SIZE_MAX, 2));
        _exit(0);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(program_status(status), 1);
    char said[64] = "";
    rewind(errors);
    ck_assert_pstr_eq(fgets(said, sizeof said, errors), "pokeroguec: out of memory\n");
    fclose(errors);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("base", the_generator_gives_the_published_splitmix64_sequence,
                 a_number_is_digits_in_range_and_nothing_else,
                 every_character_survives_encoding_and_surrogates_are_refused,
                 a_slip_is_a_near_miss_and_another_word_is_not,
                 values_are_stored_low_byte_first_and_checked_when_read,
                 a_field_is_absent_from_older_layouts_and_reads_as_its_value_before,
                 running_out_of_memory_says_so);
}

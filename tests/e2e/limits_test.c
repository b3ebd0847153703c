/* limits_test.c - each stated limit, at it and far over, with memory and CPU time capped.
 * The figures are those of the manuals, and on purpose not the program's constants. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/checksum.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/score_format.h"
#include "store/varint.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { KIB = 1024, MIB = KIB * KIB, DIFFERS = 1, BAD_INPUT = 2 };
#define SCORES ".local/share/pokeroguec/scores"
#define SCRIPT "@AB>\n---\n"
#define RULE SCRIPT "rules=({on=\"start\";do="

/* `complaint` may be NULL. */
static void expect(const char *const *arguments, int status, const char *complaint) {
    struct outcome outcome = program_run((struct launch){.arguments = arguments, .capped = true});
    ck_assert_msg(outcome.status == status && (!complaint || strstr(outcome.err, complaint)),
                  "%s: wanted status %d and '%s', got %d:\n%.1000s", arguments[0], status,
                  complaint ? complaint : "", outcome.status, outcome.err);
    outcome_free(&outcome);
}

/* A file with up to `most` parts between its head and its tail is sound. */
struct size_limit {
    const char *head, *part, *tail;
    int most, far_over;
    const char *complaint;
};

static void write_parts(const struct size_limit *limit, int count) {
    char *text = input_repeating(limit->head, limit->part, count, limit->tail);
    home_write("input", text);
    free(text);
}

static void try_size(const char *command, struct size_limit limit) {
    write_parts(&limit, limit.most);
    expect(WORDS(command, "input"), 0, NULL);
    write_parts(&limit, limit.most + 1);
    expect(WORDS(command, "input"), BAD_INPUT, limit.complaint);
    write_parts(&limit, limit.far_over);
    expect(WORDS(command, "input"), BAD_INPUT, limit.complaint);
}

/* `most` of them are wrong in a config too, but for another cause. */
static void try_shape(struct size_limit limit) {
    write_parts(&limit, limit.most);
    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("check-config", "input"), .capped = true});
    ck_assert_int_eq(outcome.status, BAD_INPUT);
    ck_assert_msg(!strstr(outcome.err, limit.complaint), "%.1000s", outcome.err);
    outcome_free(&outcome);
    write_parts(&limit, limit.far_over);
    expect(WORDS("check-config", "input"), BAD_INPUT, limit.complaint);
}

START_TEST(a_config_is_limited_in_bytes_settings_and_depth) {
    try_size("check-config",
             (struct size_limit){"", "#234567\n", "", 256 * KIB / 8, MIB / 2, "256 KiB"});
    try_shape((struct size_limit){"a=[", "1,", "]", 4095, 100000, "limit is 4096"});
    try_shape((struct size_limit){"a=", "(", "", 16, 250000, "16 levels"});
    try_shape((struct size_limit){"", "a%d=1;", "", 256, 20000, "limit is 256"});
}
END_TEST

START_TEST(an_action_takes_sixteen_keys) {
    char keys[4 * KIB] = "";
    for (int count = 1; count <= 400; count++) {
        char key[UTF8_MAX_BYTES + 1], text[sizeof keys + KIB];
        utf8_encode(0x4e00 + count, key);
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "\"%s\",", key);
        if (count != 16 && count != 17 && count != 400)
            continue;
        snprintf(text, sizeof text, "keys = { up = [%s] }", keys);
        home_write("input", text);
        expect(WORDS("check-config", "input"), count > 16 ? BAD_INPUT : 0,
               count > 16 ? "limit is 16" : NULL);
    }
}
END_TEST

START_TEST(a_level_is_limited_in_every_direction) {
    static const struct size_limit limits[] = {
        {"@>\n;234\n", ";234567\n", "", 256 * KIB / 8 - 1, MIB / 2, "256 KiB"},
        {"@>", ".", "", 78, 250000, "80 columns"},
        {"@>\n", ".\n", "", 20, 120000, "21 rows"},
        {"@>\n", "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\n", "", 8, 20, "limit is 256"},
        {SCRIPT "rules=(", "{on=\"hit\";do=\"win\"},", ")", 256, 1300, "limit is 256"},
        {RULE "[", "\"add n%d 1\",", "]})", 64, 4000, "limit is 64"},
        {RULE "[", "\"win\",", "]})", 4096 - 4, 40000, "limit is 4096"},
        {RULE "\"say ", "é", "\"})", 500, 120000, "500 characters"},
        {SCRIPT "name=\"", "é", "\"", 200, 120000, "200 characters"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++)
        try_size("check-level", limits[i]);
}
END_TEST

/* A number takes the place of the N. With `text`, it is in the file "input". */
struct number_limit {
    const char *command, *text, *argument;
    long long low, high;
};

static void try_number(const struct number_limit *limit, const char *number, int status) {
    char *text = input_replacing(limit->text ? limit->text : limit->argument, "N", number);
    if (limit->text)
        home_write("input", text);
    char *line = input_replacing(limit->command, "N", limit->text ? "input" : text);
    const char *words[8] = {NULL};
    char *rest = NULL;
    for (int i = 0; (words[i] = strtok_r(i ? NULL : line, " ", &rest)); i++)
        continue;
    expect(words, status, NULL);
    free(line);
    free(text);
}

START_TEST(a_number_is_taken_at_both_ends_of_its_range_and_never_wraps_into_it) {
    static const struct number_limit limits[] = {
        {"check-config N", "numtrainers=N", NULL, 0, 200},
        {"check-config N", "colors={water=N}", NULL, 0, 255},
        {"check-level N", SCRIPT "lives=N", NULL, 1, 99},
        {"check-level N", SCRIPT "marks={A={speed=N}}", NULL, 1, 30},
        {"check-level N", SCRIPT "marks={A={damage=N}}", NULL, 0, 100},
        {"check-level N", RULE "\"score N\"})", NULL, -1000000000, 1000000000},
        {"check-level N", SCRIPT "rules=({on=\"after N\";do=\"win\"})", NULL, 0, 86400},
        {"simulate --mode=classic --seed=1 --numtrainers=N", NULL, "N", 0, 200},
        {"map --seed=1 --at=N", NULL, "N,0", -200, 200},
        {"map --seed=1 --at=N", NULL, "0,N", -200, 200},
        {"damage Mew,N Pound Mew", NULL, "level=N", 1, 100},
        {"damage Mew,N Pound Mew", NULL, "stage=N", -6, 6},
        {"damage Mew,N Pound Mew", NULL, "ivs=0/N/0/0/0/0", 0, 31},
        {"damage Mew,N Pound Mew", NULL, "evs=0/N/0/0/0/0", 0, 255},
    };
    for (const struct number_limit *limit = limits; limit < limits + COUNT_OF(limits); limit++) {
        const long long tries[] = {limit->low, limit->high, limit->low - 1, limit->high + 1,
                                   limit->high + (1LL << 32)};
        for (int i = 0; i < COUNT_OF(tries); i++) {
            char number[32];
            snprintf(number, sizeof number, "%lld", tries[i]);
            try_number(limit, number, i < 2 ? 0 : BAD_INPUT);
        }
        try_number(limit, "18446744073709551617", BAD_INPUT);
    }
}
END_TEST

START_TEST(a_seed_has_sixty_four_bits_and_a_count_ends_at_a_billion) {
    char *endless = input_repeating("--seed=", "9", 100000, "");
    expect(WORDS("map", "--seed=18446744073709551615"), 0, NULL);
    expect(WORDS("map", "--seed=18446744073709551616"), BAD_INPUT, "18446744073709551615");
    expect(WORDS("map", endless), BAD_INPUT, "18446744073709551615");
    expect(WORDS("dex", endless + strlen("--seed=")), BAD_INPUT, NULL);
    expect(WORDS("duel", endless + strlen("--seed="), "Mew"), BAD_INPUT, NULL);
    free(endless);
    /* A billion would take days; --help acts after the options before it have been taken. */
    expect(WORDS("duel", "--battles=1000000000", "--help"), 0, NULL);
    expect(WORDS("duel", "--battles=4294967297", "--help"), BAD_INPUT, "1000000000");
    expect(WORDS("simulate", "--runs=1000000000", "--help"), 0, NULL);
    expect(WORDS("simulate", "--runs=4294967297", "--help"), BAD_INPUT, "1000000000");
}
END_TEST

START_TEST(an_endless_file_is_refused_wherever_a_file_is_read) {
    expect(WORDS("check-config", "/dev/zero"), BAD_INPUT, "256 KiB");
    expect(WORDS("--config=/dev/zero"), BAD_INPUT, "256 KiB");
    expect(WORDS("check-level", "/dev/zero"), BAD_INPUT, "256 KiB");
    expect(WORDS("--level=/dev/zero"), BAD_INPUT, "256 KiB");
    expect(WORDS("verify", "/dev/zero"), BAD_INPUT, "not a regular file");
    expect(WORDS("replay", "/dev/zero"), BAD_INPUT, "not a regular file");
    home_write(SCORES, "");
    struct home_path scores = home_path(SCORES);
    ck_assert(unlink(scores.text) == 0 && symlink("/dev/zero", scores.text) == 0);
    expect(WORDS("scores"), BAD_INPUT, "too large");
}
END_TEST

static void write_scores(size_t bytes) {
    struct score score = {.kind = SCORE_OWN_LEVEL};
    struct bytes one = {0}, none = {0}, file = {0};
    score_format_write(&(struct scores){NULL, 0}, &none);
    score_format_write(&(struct scores){&score, 1}, &one);
    size_t count = (bytes - none.length) / (one.length - none.length);
    struct scores scores = {memory_zeroed(count, sizeof score), (int)count};
    for (size_t i = 0; i < count; i++)
        scores.list[i] = score;
    score_format_write(&scores, &file);
    home_write(SCORES, "");
    runs_write(SCORES, file.data, file.length);
    scores_free(&scores);
    bytes_free(&one);
    bytes_free(&none);
    bytes_free(&file);
}

START_TEST(the_largest_score_file_of_the_shortest_lines_is_shown) {
    runs_move_home();
    write_scores(MIB);
    expect(WORDS("scores"), 0, NULL);
    ck_assert_int_eq(truncate(SCORES, (off_t)KIB * MIB), 0);
    expect(WORDS("scores"), BAD_INPUT, "1024 KiB");
}
END_TEST

/* Frees the text. */
static void write_with_check(char *body) {
    char trailer[sizeof "end 01234567\n"];
    snprintf(trailer, sizeof trailer, "end %08" PRIx32 "\n",
             checksum_add(CHECKSUM_START, body, strlen(body)));
    char *file = input_repeating(body, "", 0, trailer);
    home_write(SCORES, file);
    free(file);
    free(body);
}

static void expect_scores_in_little_memory(const char *line, int status) {
    write_with_check(
        input_repeating("pokeroguec scores 1\n", line, (MIB - KIB) / (int)strlen(line), ""));
    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("scores"), .capped = true, .cap_mib = 48});
    ck_assert_msg(outcome.status == status, "status %d: %s", outcome.status, outcome.err);
    outcome_free(&outcome);
}

START_TEST(neither_blank_lines_nor_tiny_tables_make_the_scores_take_much_memory) {
    expect_scores_in_little_memory("\n", BAD_INPUT);
    expect_scores_in_little_memory("1\t\t0\t0\t\t0\t0\t0\n2\t\t0\t0\t\t0\t0\t0\n", 0);
}
END_TEST

static void expect_score_name(int bytes, int status) {
    write_with_check(
        input_repeating("pokeroguec scores 1\n2\t", "n", bytes, "\t0\t0\t\t0\t0\t0\n"));
    expect(WORDS("scores"), status, status ? "damaged" : NULL);
}

START_TEST(the_name_of_a_score_has_127_bytes) {
    expect_score_name(127, 0);
    expect_score_name(128, BAD_INPUT);
    expect_score_name(1000000, BAD_INPUT);
}
END_TEST

static struct bytes start_of_a_run(void) {
    remove("input.run");
    ck_assert(play_end(runs_start(MODE_CLASSIC, 1, "input.run")));
    return runs_read("input.run");
}

/* Adds a rest that changes nothing. A well-formed one is read, and differs from the rules. */
static void expect_frame(uint64_t idle_ticks, uint64_t events, int status) {
    enum { EVENT_FIELDS = 5 };
    struct bytes file = start_of_a_run();
    size_t begun = run_frame_begin(&file);
    struct codec codec = codec_writer(&file);
    const uint64_t fields[] = {0, idle_ticks, COMMAND_REST, 0, 0, 0, events};
    for (int i = 0; i < COUNT_OF(fields); i++)
        varint_unsigned(&codec, fields[i], UINT64_MAX);
    /* The three are an empty patch. */
    size_t zeros = (size_t)events * EVENT_FIELDS + 3;
    memset(bytes_extend(&file, zeros), 0, zeros);
    run_frame_seal(&file, begun, RUN_COMMAND, (int64_t)begun);
    runs_write("input.run", file.data, file.length);
    expect(WORDS("verify", "input.run"), status, status == BAD_INPUT ? "damaged" : NULL);
    bytes_free(&file);
}

START_TEST(a_frame_has_29_idle_ticks_and_512_events) {
    runs_move_home();
    expect_frame(29, 512, DIFFERS);
    expect_frame(30, 0, BAD_INPUT);
    expect_frame(UINT64_C(1) << 60, 0, BAD_INPUT);
    expect_frame(0, 513, BAD_INPUT);
    expect_frame(0, 1000000, BAD_INPUT);
}
END_TEST

/* The file is then made that long with a hole, which costs no disk. */
static void add_frame_head(struct bytes *file, uint32_t body_bytes) {
    struct bytes head = {0};
    struct codec codec = codec_writer(&head);
    uint32_t offset = (uint32_t)file->length;
    uint8_t kind = RUN_COMMAND;
    codec_u32(&codec, &offset);
    codec_u8(&codec, &kind, 0, UINT8_MAX);
    codec_u32(&codec, &body_bytes);
    uint32_t check = checksum_add(CHECKSUM_START, head.data, head.length);
    codec_u32(&codec, &check);
    bytes_append(file, head.data + sizeof offset, RUN_HEAD_BYTES);
    bytes_free(&head);
}

START_TEST(a_frame_cannot_ask_for_more_memory_than_any_game_needs) {
    runs_move_home();
    struct bytes file = start_of_a_run();
    add_frame_head(&file, 1500U * MIB);
    runs_write("input.run", file.data, file.length);
    ck_assert_int_eq(truncate("input.run", (off_t)1501 * MIB), 0);
    expect(WORDS("verify", "input.run"), BAD_INPUT, "damaged");
    bytes_free(&file);
}
END_TEST

Suite *test_suite(void) {
    program_require_locale("C.UTF-8");
    return SUITE("limits", a_config_is_limited_in_bytes_settings_and_depth,
                 an_action_takes_sixteen_keys, a_level_is_limited_in_every_direction,
                 a_number_is_taken_at_both_ends_of_its_range_and_never_wraps_into_it,
                 a_seed_has_sixty_four_bits_and_a_count_ends_at_a_billion,
                 an_endless_file_is_refused_wherever_a_file_is_read,
                 the_largest_score_file_of_the_shortest_lines_is_shown,
                 neither_blank_lines_nor_tiny_tables_make_the_scores_take_much_memory,
                 the_name_of_a_score_has_127_bytes, a_frame_has_29_idle_ticks_and_512_events,
                 a_frame_cannot_ask_for_more_memory_than_any_game_needs);
}

/* scores_test.c - the high-score file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "store/score_format.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCORE_FILE "pokeroguec/scores"
#define SAMPLE "tests/samples/1.0/scores"

static void use_scratch_home(void) { setenv("XDG_DATA_HOME", home_folder(), 1); }

static int enter(const char *name, int points, uint64_t seed, const char *expected_faults) {
    struct score score = score_make(SCORE_OWN_LEVEL, name);
    score.points = points;
    score.seed = seed;
    struct diag diag = {0};
    int place = scores_enter(&score, (struct score_precedent){0}, &diag);
    input_assert_faults(&diag, expected_faults);
    return place;
}

static struct scores load(void) {
    struct scores scores;
    struct diag diag = {0};
    ck_assert(scores_load(&scores, &diag));
    return scores;
}

static void assert_count(int count) {
    struct scores scores = load();
    ck_assert_int_eq(scores.count, count);
    scores_free(&scores);
}

static void assert_file_holds(const char *name, const char *text) {
    struct bytes bytes = {0};
    struct diag diag = {0};
    ck_assert(file_read(home_path(name).text, 4096, &bytes, &diag));
    bytes_append(&bytes, "", 1);
    ck_assert_str_eq((const char *)bytes.data, text);
    bytes_free(&bytes);
}

static enum seal_reading reading_of(const char *text, size_t length) {
    struct bytes bytes = {0};
    struct scores scores = {0};
    bytes_append(&bytes, text, length);
    enum seal_reading reading = score_format_read(&bytes, &scores);
    scores_free(&scores);
    bytes_free(&bytes);
    return reading;
}

START_TEST(a_table_keeps_its_ten_best_with_the_earlier_of_equals_first) {
    use_scratch_home();
    assert_count(0);
    enter("z", -5, 0, "");
    enter("a", 1, 0, "");
    for (int i = 1; i <= 12; i++)
        ck_assert_int_eq(enter("m", 10 * i, 0, ""), 1);
    ck_assert_int_eq(enter("m", 30, 0, ""), 0);
    ck_assert_int_eq(enter("m", 110, UINT64_MAX, ""), 3);

    static const int points[] = {1, 120, 110, 110, 100, 90, 80, 70, 60, 50, 40, -5};
    struct scores scores = load();
    ck_assert_int_eq(scores.count, COUNT_OF(points));
    for (int i = 0; i < scores.count; i++)
        ck_assert_int_eq(scores.list[i].points, points[i]);
    ck_assert_uint_eq(scores.list[3].seed, UINT64_MAX);
    ck_assert_int_eq(scores_best(&scores, SCORE_OWN_LEVEL, "m")->points, 120);
    ck_assert_ptr_null(scores_best(&scores, SCORE_SHIPPED_LEVEL, "m"));
    scores_free(&scores);
}
END_TEST

START_TEST(any_name_can_be_stored_and_found_again) {
    use_scratch_home();
    char *long_name = input_repeating("", "ポ", 200, "");
    const char *const names[] = {"", "a\tb\nend 0", "\377", long_name};
    for (int i = 0; i < COUNT_OF(names); i++)
        enter(names[i], i, 0, "");
    struct scores scores = load();
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_int_eq(scores_best(&scores, SCORE_OWN_LEVEL, names[i])->points, i);
    scores_free(&scores);
    free(long_name);
}
END_TEST

START_TEST(long_names_that_start_alike_have_tables_of_their_own) {
    enum { NAMES = 3 };
    use_scratch_home();
    char *names[NAMES] = {input_repeating("", "ポ", 190, "1"), input_repeating("", "ポ", 190, "2"),
                          input_repeating("", "ポ", 191, "2")};
    for (int i = 0; i < NAMES; i++)
        ck_assert_int_eq(enter(names[i], 10 - i, 0, ""), 1);
    struct scores scores = load();
    for (int i = 0; i < NAMES; i++) {
        ck_assert_int_eq(scores_best(&scores, SCORE_OWN_LEVEL, names[i])->points, 10 - i);
        free(names[i]);
    }
    scores_free(&scores);
}
END_TEST

START_TEST(a_linked_file_is_followed_even_before_it_exists_and_keeps_its_mode) {
    use_scratch_home();
    home_write("pokeroguec/notes", "");
    ck_assert_int_eq(symlink("../synced/scores", home_path(SCORE_FILE).text), 0);
    enter("a", 1, 0, "");
    ck_assert_int_eq(chmod(home_path("synced/scores").text, 0640), 0);
    enter("a", 2, 0, "");
    assert_count(2);
    struct stat status;
    ck_assert(lstat(home_path(SCORE_FILE).text, &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat(home_path(SCORE_FILE).text, &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

static _Noreturn void enter_and_exit(int writer, int count) {
    struct diag diag = {0};
    struct score score = score_make(SCORE_OWN_LEVEL, (char[]){(char)('a' + writer), '\0'});
    for (; score.points < count; score.points++)
        scores_enter(&score, (struct score_precedent){0}, &diag);
    _exit(diag.count);
}

static int wait_for_writer(void) {
    int status = 0;
    ck_assert_int_gt(wait(&status), 0);
    return program_status(status);
}

START_TEST(writers_at_the_same_time_lose_no_score) {
    enum { WRITERS = 4 };
    use_scratch_home();
    for (int writer = 0; writer < WRITERS; writer++)
        if (fork() == 0)
            enter_and_exit(writer, SCORES_PER_TABLE);
    for (int writer = 0; writer < WRITERS; writer++)
        ck_assert_int_eq(wait_for_writer(), 0);
    assert_count(WRITERS * SCORES_PER_TABLE);
}
END_TEST

/* A limit on file size stops the writer at an exact byte: by a signal, or as a full disk would. */
START_TEST(a_writer_that_is_killed_or_runs_out_of_room_leaves_the_old_file_and_no_lock) {
    use_scratch_home();
    enter("old", 1, 0, "");
    for (rlim_t bytes = 0; bytes < 80; bytes += 5) {
        bool killed = bytes % 2;
        if (fork() == 0) {
            signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
            enter_and_exit(0, 1);
        }
        ck_assert_int_eq(wait_for_writer(), killed ? 128 + SIGXFSZ : 1);
        assert_count(1);
    }
    ck_assert_int_eq(enter("new", 1, 0, ""), 1);
    assert_count(2);
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_never_over_an_earlier_one) {
    use_scratch_home();
    home_write(SCORE_FILE, "first");
    struct scores scores;
    struct diag diag = {0};
    ck_assert(!scores_load(&scores, &diag));
    assert_contains(diag.entries[0].cause, "is damaged");
    diag_free(&diag);
    ck_assert_int_eq(enter("a", 1, 0, "0: warning: the score file was damaged"), 1);
    home_write(SCORE_FILE, "");
    ck_assert_int_eq(enter("a", 1, 0, "0: warning: the score file was damaged"), 1);
    assert_file_holds(SCORE_FILE ".damaged-1", "first");
    assert_file_holds(SCORE_FILE ".damaged-2", "");
    assert_count(1);
}
END_TEST

START_TEST(any_cut_or_flipped_bit_is_damage_even_in_the_version) {
    char *text = input_from_source_tree(SAMPLE);
    size_t length = strlen(text);
    ck_assert_int_eq(reading_of(text, length), SEAL_SOUND);
    for (size_t i = 0; i < length; i++) {
        must(reading_of(text, i) == SEAL_DAMAGED, "cut at %zu", i);
        for (int bit = 0; bit < 8; bit++) {
            text[i] = (char)(text[i] ^ 1 << bit);
            must(reading_of(text, length) == SEAL_DAMAGED, "bit %d of byte %zu", bit, i);
            text[i] = (char)(text[i] ^ 1 << bit);
        }
    }
    free(text);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_whatever_follows_its_first_line) {
    static const char *const texts[] = {"pokeroguec scores 2\n",
                                        "pokeroguec scores 10\nsomething else entirely\n"};
    use_scratch_home();
    for (int i = 0; i < COUNT_OF(texts); i++) {
        home_write(SCORE_FILE, texts[i]);
        ck_assert_int_eq(enter("a", 1, 0, "0: /"), 0);
        assert_file_holds(SCORE_FILE, texts[i]);
    }
    static const char binary[] = "pokeroguec scores 2\n\0\1\2 and so on and so forth";
    ck_assert_int_eq(reading_of(binary, sizeof binary), SEAL_NEWER);
}
END_TEST

START_TEST(a_file_of_format_1_is_still_read) {
    use_scratch_home();
    char *text = input_from_source_tree(SAMPLE);
    home_write(SCORE_FILE, text);
    free(text);
    struct scores scores = load();
    ck_assert_int_eq(scores.count, 5);
    const struct score *best = scores_best(&scores, SCORE_SEQUENCE, "");
    ck_assert(best->points == 5120 && best->seed == UINT64_MAX);
    ck_assert(best->won && !best->turn_based && best->assisted);
    ck_assert_str_eq(best->date, "2026-12-25");
    ck_assert(scores_best(&scores, SCORE_SHIPPED_LEVEL, "Open Field")->turn_based);
    ck_assert_int_eq(scores_best(&scores, SCORE_OWN_LEVEL, "Höhle")->points, -5);
    ck_assert_ptr_nonnull(scores_best(&scores, SCORE_REACHED, "Crossing"));
    scores_free(&scores);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("scores", a_table_keeps_its_ten_best_with_the_earlier_of_equals_first,
                 any_name_can_be_stored_and_found_again,
                 long_names_that_start_alike_have_tables_of_their_own,
                 a_linked_file_is_followed_even_before_it_exists_and_keeps_its_mode,
                 writers_at_the_same_time_lose_no_score,
                 a_writer_that_is_killed_or_runs_out_of_room_leaves_the_old_file_and_no_lock,
                 a_damaged_file_is_set_aside_and_never_over_an_earlier_one,
                 any_cut_or_flipped_bit_is_damage_even_in_the_version,
                 a_newer_file_is_left_alone_whatever_follows_its_first_line,
                 a_file_of_format_1_is_still_read);
}

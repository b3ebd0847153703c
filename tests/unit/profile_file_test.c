/* profile_file_test.c - the profile's file, under kills, full disks, other writers and damage. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/profile_format.h"
#include "store/run_reader.h"
#include "tests/support/endings.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/saved_runs.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static struct diag notices;

static void assert_runs(int count, const char *expected_faults) {
    struct profile profile;
    profile_load(&profile, &notices);
    input_assert_faults(&notices, expected_faults);
    ck_assert_int_eq(profile_count_ended_runs(&profile), count);
    profile_free(&profile);
}

/* Files N.run outside the data folder, so that only the profile can know of them. */
static void given_lost_runs(int count) {
    runs_move_home();
    for (int i = 0; i < count; i++) {
        char name[] = {(char)('0' + i), '.', 'r', 'u', 'n', '\0'};
        endings_play(ROGUE_PLAN((uint64_t)i, .record_path = name), endings_lose);
    }
    ck_assert_int_eq(rename(".local", "elsewhere"), 0);
}

static int credit(int number) {
    char name[] = {(char)('0' + number), '.', 'r', 'u', 'n', '\0'};
    struct profile profile;
    struct diag faults = {0};
    profile_load_with(&profile, name, RUN_BY_PATH, &faults);
    int count = faults.count;
    profile_free(&profile);
    diag_free(&faults);
    return count;
}

static int wait_for_writer(void) {
    int status = 0;
    ck_assert_int_gt(wait(&status), 0);
    return program_status(status);
}

START_TEST(games_that_end_at_once_all_count) {
    enum { GAMES = 8 };
    given_lost_runs(GAMES);
    for (int game = 0; game < GAMES; game++)
        if (fork() == 0)
            _exit(credit(game));
    for (int game = 0; game < GAMES; game++)
        ck_assert_int_eq(wait_for_writer(), 0);
    assert_runs(GAMES, "");
}
END_TEST

/* A limit on file size stops the writer at an exact byte: by a signal, or as a full disk would. */
START_TEST(a_writer_that_is_killed_or_runs_out_of_room_leaves_the_old_file) {
    enum { STRIDE = 199 };
    given_lost_runs(2);
    credit(0);
    struct bytes before = runs_read(PROFILE_FILE);
    for (rlim_t bytes = 0; bytes < before.length; bytes += STRIDE) {
        bool killed = bytes % 2;
        if (fork() == 0) {
            signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
            _exit(credit(1));
        }
        ck_assert_int_eq(wait_for_writer(), killed ? 128 + SIGXFSZ : 1);
        runs_assert_bytes(PROFILE_FILE, before.data, before.length);
    }
    bytes_free(&before);
    saved_copy("1.run", SAVES "late.run");
    assert_runs(2, "");
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_rebuilt_from_the_saves) {
    runs_move_home();
    endings_play(ROGUE_PLAN(1), endings_lose);
    endings_play(ROGUE_PLAN(2), endings_win);
    struct bytes sound = runs_read(PROFILE_FILE);
    saved_damage(PROFILE_FILE, sound.length / 2);
    struct bytes damaged = runs_read(PROFILE_FILE);
    assert_runs(2, "0: warning: the profile was damaged");
    runs_assert_bytes(PROFILE_FILE ".damaged-1", damaged.data, damaged.length);
    runs_assert_bytes(PROFILE_FILE, sound.data, sound.length);
    bytes_free(&sound);
    bytes_free(&damaged);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_and_the_saves_stand_in_for_it) {
    static const char newer[] = "pokeroguec profile 2\nsomething else entirely\n";
    runs_move_home();
    endings_play(ROGUE_PLAN(1), endings_lose);
    home_write(PROFILE_FILE, newer);
    profile_remember((struct run_choice){.difficulty = DIFFICULTY_ROGUE});
    assert_runs(1, "0: /");
    runs_assert_bytes(PROFILE_FILE, (const uint8_t *)newer, strlen(newer));
}
END_TEST

static enum seal_reading read_start(const struct bytes *file, size_t length, struct profile *out) {
    struct bytes start = {0};
    bytes_append(&start, file->data, length);
    enum seal_reading reading = profile_format.read(&start, out);
    bytes_free(&start);
    return reading;
}

static struct bytes given_sample(void) {
    runs_move_home();
    saved_copy_sample("profile-1", PROFILE_FILE);
    return runs_read(PROFILE_FILE);
}

START_TEST(any_cut_or_changed_byte_is_damage) {
    struct bytes file = given_sample();
    struct profile profile = {0};
    for (size_t i = 0; i < file.length; i++) {
        must(read_start(&file, i, &profile) == SEAL_DAMAGED, "cut at %zu", i);
        file.data[i] ^= (uint8_t)(1 << i % 8);
        must(read_start(&file, file.length, &profile) == SEAL_DAMAGED, "byte %zu", i);
        file.data[i] ^= (uint8_t)(1 << i % 8);
    }
    bytes_free(&file);
}
END_TEST

START_TEST(a_file_of_format_1_is_still_read) {
    struct bytes file = given_sample();
    struct profile profile = {0};
    ck_assert_int_eq(read_start(&file, file.length, &profile), SEAL_SOUND);
    ck_assert_int_eq(profile_count_runs(&profile, RESULT_WON), 3);
    ck_assert(profile.runs[4].daily && profile.runs[4].seed == 20261228);
    ck_assert_int_eq(profile_rank(&profile), 1);
    ck_assert_int_eq(profile_count_species(&profile, LIFETIME_CAUGHT), 63);
    ck_assert(profile_has_starter(&profile, SPECIES_SKARMORY));
    ck_assert_int_eq(profile.achievements[ACHIEVEMENT_ROGUE].run, 3);
    ck_assert_int_eq(profile.achievements[ACHIEVEMENT_LIFETIME_FAMOUS].best, 14);
    ck_assert_int_eq(profile.champions[2].party[1].species, SPECIES_KINGDRA);
    ck_assert_int_eq(profile.choice.variant.starters[0], SPECIES_MAGIKARP);
    profile_free(&profile);
    bytes_free(&file);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("profile file", games_that_end_at_once_all_count,
                 a_writer_that_is_killed_or_runs_out_of_room_leaves_the_old_file,
                 a_damaged_file_is_set_aside_and_rebuilt_from_the_saves,
                 a_newer_file_is_left_alone_and_the_saves_stand_in_for_it,
                 any_cut_or_changed_byte_is_damage, a_file_of_format_1_is_still_read);
}

/* run_damage_test.c - run files that are cut, damaged or forged. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/replay.h"
#include "play/resume.h"
#include "store/file.h"
#include "tests/support/home.h"
#include "tests/support/program.h"
#include "tests/support/random_command.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <unistd.h>

static struct history history;

/* Takes the place of the system's, or thousands of files would each wait for the disk. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library has its own
int fsync(int descriptor) { return descriptor < 0 ? -1 : 0; }

static const char small_level[] = "##############\n"
                                  "#@  .   .  . #\n"
                                  "#   A        #\n"
                                  "##############\n"
                                  "---\n"
                                  "marks = { A = { speed = 3; }; };\n"
                                  "rules = ({ on = \"start\"; do = \"say Go!\"; });\n";

/* Short, so that every byte can be tried, but with every kind of frame. */
static struct bytes given_short_run(void) {
    runs_move_home();
    home_write("small.level", small_level);
    struct launch_plan plan = {MODE_ARCADE, .seeded = true, .level_path = "small.level",
                               .record_path = "whole.run"};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, NULL, &error);
    ck_assert_ptr_nonnull(play);
    runs_play(play, 15, &history);
    play_end(play);
    play = runs_resume("whole.run");
    runs_play(play, 500, &history);
    ck_assert_int_eq(game_result(&play->game), RESULT_WON);
    play_end(play);
    return runs_read("whole.run");
}

/* Returns its number of commands. */
static int64_t assert_resumes_in_history(const char *name) {
    struct play *play = runs_resume(name);
    int64_t commands = play->command_count;
    ck_assert_uint_eq(runs_fingerprint(&play->game), history.after[commands]);
    play_end(play);
    ck_assert_int_eq(runs_verify(name).finding, FINDING_MATCHES);
    return commands;
}

static size_t opening_bytes(const struct bytes *file) {
    size_t frames_seen = 0;
    size_t at = RUN_HEADER_BYTES;
    while ((frames_seen += runs_frame_at(file, at) == at) < 3)
        at++;
    return at;
}

START_TEST(a_file_cut_at_any_byte_goes_on_from_its_last_whole_frame) {
    struct bytes file = given_short_run();
    size_t opening = opening_bytes(&file);
    int64_t commands = 0;
    for (size_t length = 0; length < file.length; length++) {
        runs_write("cut.run", file.data, length);
        if (length < opening) {
            free(runs_refusal("cut.run"));
            runs_assert_bytes("cut.run", file.data, length);
            continue;
        }
        int64_t found = assert_resumes_in_history("cut.run");
        ck_assert_int_ge(found, commands);
        ck_assert(found == commands || runs_frame_at(&file, length) == length);
        commands = found;
    }
    ck_assert_int_eq(commands, runs_verify("whole.run").command);
    bytes_free(&file);
}
END_TEST

START_TEST(any_changed_byte_is_reported_and_play_goes_on_from_a_copy_of_the_sound_part) {
    struct bytes file = given_short_run();
    size_t opening = opening_bytes(&file);
    struct rng rng = {1};
    for (size_t at = 0; at < file.length; at++) {
        uint8_t change = (uint8_t)rng_between(&rng, 1, UINT8_MAX);
        size_t frame = runs_frame_at(&file, at);
        file.data[at] ^= change;
        runs_write("bad.run", file.data, file.length);
        char *causes = runs_refusal("bad.run");
        ck_assert_int_eq(runs_verify("bad.run").finding, FINDING_UNSOUND);
        runs_assert_bytes("bad.run", file.data, file.length);
        file.data[at] ^= change;

        char place[64];
        snprintf(place, sizeof place, "damaged from byte %zu on", frame);
        if (at >= RUN_HEADER_BYTES)
            assert_contains(causes, place);
        ck_assert(file_exists("bad-recovered.run") == (at >= opening));
        if (at >= opening) {
            assert_contains(causes, "bad-recovered.run");
            runs_assert_bytes("bad-recovered.run", file.data, frame);
            if (at == frame)
                assert_resumes_in_history("bad-recovered.run");
            remove("bad-recovered.run");
        }
        free(causes);
    }
    bytes_free(&file);
}
END_TEST

static void play_at_random(struct game *game, struct rng *rng) {
    for (int i = 0; i < 20 && game_choices(game).count > 0; i++)
        game_apply(game, random_command(game, rng), NULL);
}

/* Returns whether the forgery was found out. A crash, or a sanitizer, fails the test. */
static bool try_forgery(const struct bytes *file, size_t at, struct rng *rng) {
    static const uint8_t extremes[] = {0, 1, 0x7f, 0x80, 0xff};
    size_t frame = runs_frame_at(file, at);
    struct bytes forged = {0};
    bytes_append(&forged, file->data, file->length);
    if (at == frame)
        forged.data[at] = (uint8_t)rng_between(rng, RUN_SETUP, RUN_OVER);
    else if (at >= frame + RUN_HEAD_BYTES)
        forged.data[at] = rng_chance(rng, 1, 2) ? extremes[rng_below(rng, COUNT_OF(extremes))]
                                                : (uint8_t)rng_next(rng);
    runs_reseal(&forged, frame);
    runs_write("forged.run", forged.data, forged.length);
    bytes_free(&forged);

    runs_verify("forged.run");
    struct diag faults = {0};
    struct replay *replay = replay_open("forged.run", &faults);
    if (replay) {
        while (replay_step(replay))
            continue;
        ck_assert(!replay->lost);
        play_at_random(&replay->game, rng);
    }
    replay_close(replay);
    bool found_out = faults.count > 0;
    diag_free(&faults);
    return found_out;
}

START_TEST(any_byte_forged_under_a_right_checksum_is_refused_or_harmless) {
    struct bytes file = given_short_run();
    struct rng rng = {2};
    size_t found_out = 0;
    for (size_t at = RUN_HEADER_BYTES; at < file.length; at++)
        found_out += try_forgery(&file, at, &rng);
    ck_assert_uint_gt(found_out, file.length / 10);
    bytes_free(&file);
}
END_TEST

START_TEST(forgeries_are_refused_or_harmless_in_every_mode) {
    runs_move_home();
    struct rng rng = {3};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        remove("whole.run");
        struct play *play = runs_start((enum mode)mode, 5, "whole.run");
        size_t start = runs_size("whole.run");
        runs_play(play, 80, NULL);
        play_end(play);
        struct bytes file = runs_read("whole.run");
        int found_out = 0;
        for (int i = 0; i < 150; i++)
            found_out += try_forgery(&file, start + rng_next(&rng) % (file.length - start), &rng);
        ck_assert_int_gt(found_out, 0);
        bytes_free(&file);
    }
}
END_TEST

START_TEST(a_last_state_that_is_out_of_range_counts_as_damage_despite_its_checksum) {
    runs_move_home();
    struct play *play = runs_start(MODE_CLASSIC, 1, "bad.run");
    runs_play(play, 3, &history);
    size_t sound_bytes = runs_size("bad.run");
    play->game.field.player.at.x = GRID_WIDTH;
    recorder_add(&play->recorder, (struct command){.kind = COMMAND_REST}, play_moment(play));
    play_end(play);

    free(runs_refusal("bad.run"));
    ck_assert_uint_eq(runs_size("bad-recovered.run"), sound_bytes);
    ck_assert_int_eq(assert_resumes_in_history("bad-recovered.run"), 3);
    free(runs_refusal("bad.run"));
    ck_assert(!file_exists("bad-recovered-2.run"));
}
END_TEST

START_TEST(a_frame_that_has_gone_from_the_middle_is_damage) {
    struct bytes file = given_short_run();
    size_t end = runs_frame_at(&file, file.length - 100);
    size_t start = runs_frame_at(&file, end - 1);
    memmove(file.data + start, file.data + end, file.length - end);
    runs_write("bad.run", file.data, file.length - (end - start));
    free(runs_refusal("bad.run"));
    ck_assert_uint_eq(runs_size("bad-recovered.run"), start);
    bytes_free(&file);
}
END_TEST

START_TEST(zeros_that_a_power_cut_left_at_the_end_are_a_torn_frame) {
    struct bytes file = given_short_run();
    size_t start = runs_frame_at(&file, file.length - 100);
    memset(file.data + start, 0, file.length - start);
    runs_write("cut.run", file.data, file.length);
    ck_assert_int_gt(assert_resumes_in_history("cut.run"), 15);
    bytes_free(&file);
}
END_TEST

START_TEST(a_newer_format_is_refused_and_left_alone) {
    struct bytes file = given_short_run();
    file.data[RUN_HEADER_BYTES - 4] = RUN_FORMAT_VERSION + 1;
    runs_write("new.run", file.data, file.length);
    char *causes = runs_refusal("new.run");
    assert_contains(causes, "from a newer pokeroguec");
    runs_assert_bytes("new.run", file.data, file.length);
    free(causes);
    bytes_free(&file);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("run damage", a_file_cut_at_any_byte_goes_on_from_its_last_whole_frame,
                 any_changed_byte_is_reported_and_play_goes_on_from_a_copy_of_the_sound_part,
                 any_byte_forged_under_a_right_checksum_is_refused_or_harmless,
                 forgeries_are_refused_or_harmless_in_every_mode,
                 a_last_state_that_is_out_of_range_counts_as_damage_despite_its_checksum,
                 a_frame_that_has_gone_from_the_middle_is_damage,
                 zeros_that_a_power_cut_left_at_the_end_are_a_torn_frame,
                 a_newer_format_is_refused_and_left_alone);
}

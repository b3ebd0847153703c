/* save_list_test.c - the list of saves, its cache, and which one Continue takes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "store/saves.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <unistd.h>

#define CACHE ".local/share/pokeroguec/saves.cache"
#define HEADER "file\tseed\tstate\tplayed\tdifficulty\tbadges\tparty\n"
enum { YEAR_2033 = 2000000000 };

static int64_t clock_ms;
static int64_t read_clock(void) { return clock_ms; }

static void play_at(const char *name, int64_t date_ms) {
    struct play *play = runs_resume(name);
    clock_ms = date_ms;
    play->date_ms = read_clock;
    runs_play(play, 1, NULL);
    ck_assert(play_end(play));
}

static struct saves list(void) {
    struct saves saves;
    struct diag faults = {0};
    ck_assert(saves_list(&saves, &faults));
    return saves;
}

static struct run_summary summary_of(const char *name) {
    struct saves saves = list();
    int i = 0;
    while (i < saves.count && strcmp(strrchr(saves.list[i].path, '/') + 1, name) != 0)
        i++;
    ck_assert_int_lt(i, saves.count);
    struct run_summary summary = saves.list[i].run;
    saves_free(&saves);
    return summary;
}

static void make_newer(const char *name) {
    saved_make(name, 9, 5);
    saved_damage(name, RUN_HEADER_BYTES - 4);
}

START_TEST(the_last_played_goes_by_the_clock_inside_and_not_by_the_files_date) {
    runs_move_home();
    saved_make(SAVES "a.run", 2, 5);
    saved_make(SAVES "b.run", 1, 5);
    play_at(SAVES "a.run", 5000);
    play_at(SAVES "b.run", 5001);
    saved_set_date(SAVES "a.run", YEAR_2033);
    saved_assert_newest("b.run");
    play_at(SAVES "a.run", 5002);
    saved_set_date(SAVES "a.run", 1);
    saved_assert_newest("a.run");
}
END_TEST

START_TEST(a_save_of_the_first_release_goes_by_its_date_until_it_is_played_again) {
    runs_move_home();
    saved_copy_sample("1.0/adventure.run", SAVES "old.run");
    saved_make(SAVES "new.run", 1, 5);
    play_at(SAVES "new.run", 2000000);
    saved_set_date(SAVES "old.run", 1999);
    saved_assert_newest("new.run");
    saved_set_date(SAVES "old.run", 2001);
    saved_assert_newest("old.run");

    struct bytes before = runs_read(SAVES "old.run");
    play_at(SAVES "old.run", 1000000);
    saved_assert_newest("new.run");
    struct bytes after = runs_read(SAVES "old.run");
    ck_assert_uint_eq(run_header_read(before.data), 1);
    ck_assert_uint_eq(run_header_read(after.data), RUN_FORMAT_VERSION);
    ck_assert_mem_eq(before.data + RUN_HEADER_BYTES, after.data + RUN_HEADER_BYTES,
                     before.length - RUN_HEADER_BYTES);
    bytes_free(&before);
    bytes_free(&after);
}
END_TEST

START_TEST(a_run_left_at_the_starters_is_not_kept_and_one_killed_there_hides_no_other) {
    runs_move_home();
    saved_make(SAVES "real.run", 2, 5);
    play_at(SAVES "real.run", 1000);
    struct diag notices = {0};
    struct play *play = saved_start(1, &notices);
    saved_assert_newest("real.run");
    ck_assert(play_end(play));
    struct saves saves = list();
    ck_assert_int_eq(saves.count, 1);
    saves_free(&saves);
}
END_TEST

START_TEST(continue_passes_over_what_is_damaged_empty_or_newer_and_says_so) {
    runs_move_home();
    saved_make(SAVES "sound.run", 2, 5);
    saved_make(SAVES "damaged.run", 1, 5);
    saved_damage(SAVES "damaged.run", runs_size(SAVES "damaged.run") - 1);
    make_newer(SAVES "newer.run");
    home_write(SAVES "empty.run", "");
    home_write(SAVES "long-ago.run", "");
    saved_set_date(SAVES "damaged.run", YEAR_2033 + 2);
    saved_set_date(SAVES "newer.run", YEAR_2033 + 1);
    saved_set_date(SAVES "empty.run", YEAR_2033);
    saved_set_date(SAVES "long-ago.run", 1);
    play_at(SAVES "sound.run", 5000);
    saved_assert_newest("sound.run");

    struct saves saves = list();
    struct diag notices = {0};
    saves_note_passed_over(&saves, &notices);
    assert_contains(notices.entries[2].cause, "/empty.run");
    input_assert_faults(&notices, "0: warning: a damaged save was passed over: /\n"
                                  "0: warning: a save from a newer pokeroguec was passed over: /\n"
                                  "0: warning: a damaged save was passed over: /");
    saves_free(&saves);
}
END_TEST

START_TEST(with_nothing_sound_continue_explains_the_newest_file) {
    runs_move_home();
    make_newer(SAVES "newer.run");
    struct outcome outcome = PROGRAM_RUN("--continue");
    ck_assert_int_eq(outcome.status, 2);
    assert_contains(outcome.err, "newer.run: this file is from a newer pokeroguec");
    outcome_free(&outcome);
}
END_TEST

static void assert_lists(const char *out, const char *line_start) {
    char line[2 * HOME_PATH_BYTES];
    snprintf(line, sizeof line, "\n%s/" SAVES "%s", home_folder(), line_start);
    assert_contains(out, line);
}

START_TEST(the_command_prints_a_line_for_each_state) {
    runs_move_home();
    struct outcome outcome = PROGRAM_RUN("saves");
    ck_assert_str_eq(outcome.out, HEADER);
    outcome_free(&outcome);

    saved_copy_sample("1.0/prompts/battle.run", SAVES "a\tb\n\u202e.run");
    saved_copy_sample("1.0/prompts/hall-of-fame.run", SAVES "champion.run");
    saved_set_date(SAVES "a\tb\n\u202e.run", 86400);
    struct play *play = runs_start(MODE_ARCADE, UINT64_MAX, SAVES "over.run");
    runs_play(play, 100000, NULL);
    play_end(play);
    home_write(SAVES "empty.run", "");
    home_write(SAVES "notes.txt", "");
    ck_assert_int_eq(mkfifo(SAVES "pipe.run", 0600), 0);
    make_newer(SAVES "newer.run");

    outcome = PROGRAM_RUN("saves");
    ck_assert_int_eq(outcome.status, 0);
    assert_lists(outcome.out, "a\\tb\\n\\");
    assert_contains(outcome.out,
                    ".run\t1\tunfinished\t1970-01-02T00:00:00Z\tcasual\t0\tTorchic 5\n");
    assert_lists(outcome.out, "champion.run\t1\tchampion\t");
    assert_lists(outcome.out, "empty.run\t\tdamaged\t");
    assert_lists(outcome.out, "pipe.run\t\tdamaged\t");
    assert_lists(outcome.out, "newer.run\t\tnewer\t");
    assert_lists(outcome.out, "over.run\t18446744073709551615\tover\t");
    int tabs = 0;
    for (const char *at = outcome.out; *at; at++)
        tabs += *at == '\t';
    ck_assert_int_eq(tabs, 7 * 6);
    outcome_free(&outcome);
}
END_TEST

START_TEST(the_cache_follows_the_files_and_is_rebuilt_from_any_damage) {
    runs_move_home();
    saved_make(SAVES "a.run", 7, 1);
    ck_assert_uint_eq(summary_of("a.run").seed, 7);
    struct stat first, second;
    ck_assert_int_eq(stat(CACHE, &first), 0);
    ck_assert_uint_eq(summary_of("a.run").seed, 7);
    ck_assert(stat(CACHE, &second) == 0 && first.st_ino == second.st_ino);

    struct bytes cache = runs_read(CACHE);
    for (size_t at = 0; at < cache.length; at++) {
        saved_damage(CACHE, at);
        ck_assert_uint_eq(summary_of("a.run").seed, 7);
        runs_assert_bytes(CACHE, cache.data, cache.length);
    }
    bytes_free(&cache);

    play_at(SAVES "a.run", 1234);
    ck_assert_int_eq(summary_of("a.run").played_at_ms, 1234);
    saved_damage(SAVES "a.run", runs_size(SAVES "a.run") / 2);
    saved_set_date(SAVES "a.run", 1);
    ck_assert_int_eq(summary_of("a.run").state, SAVE_DAMAGED);
}
END_TEST

/* The map starts again whenever it is won. */
static void make_long_run(const char *name) {
    enum { LONG_BYTES = 5 << 20 };
    home_write(SAVES "notes.txt", "");
    struct play *play = runs_start(MODE_CLASSIC, 1, name);
    static struct game first;
    first = play->game;
    play->date_ms = read_clock;
    for (clock_ms = 1000; recorder_save(&play->recorder)->written < LONG_BYTES; clock_ms += 1000) {
        if (game_result(&play->game) != RESULT_UNDECIDED)
            play->game = first;
        play_apply(play, play_ask_bot(play));
    }
    play->game = first;
    play_apply(play, (struct command){.kind = COMMAND_REST});
    play_end(play);
}

/* Damage that the list does not see shows that it did not read that far back. */
START_TEST(of_a_long_run_only_the_end_is_read_until_it_has_proved_damaged) {
    runs_move_home();
    make_long_run(SAVES "long.run");
    size_t size = runs_size(SAVES "long.run");
    saved_damage(SAVES "long.run", size / 2);
    ck_assert_int_eq(summary_of("long.run").state, SAVE_UNFINISHED);
    ck_assert_int_eq(summary_of("long.run").played_at_ms, clock_ms);
    ck_assert_int_eq(truncate(SAVES "long.run", (off_t)size - 1), 0);
    ck_assert_int_eq(summary_of("long.run").played_at_ms, clock_ms - 1000);

    free(runs_refusal(SAVES "long.run"));
    ck_assert_int_eq(summary_of("long.run").state, SAVE_DAMAGED);
    saved_assert_newest("long-recovered.run");
}
END_TEST

START_TEST(a_save_is_deleted_unless_it_is_being_played) {
    runs_move_home();
    saved_make(SAVES "a.run", 1, 1);
    struct play *play = runs_resume(SAVES "a.run");
    struct diag faults = {0};
    ck_assert(!saves_delete(SAVES "a.run", &faults) && file_exists(SAVES "a.run"));
    play_end(play);
    ck_assert(saves_delete(SAVES "a.run", &faults) && !file_exists(SAVES "a.run"));
    ck_assert(!saves_delete(SAVES "a.run", &faults));
    input_assert_faults(&faults, "0: another pokeroguec is playing\n0: cannot delete");
}
END_TEST

START_TEST(a_path_is_printed_as_its_own_bytes_in_any_locale) {
    runs_move_home();
    saved_make(SAVES "josé.run", 1, 1);
    const char *const *commands[] = {WORDS("saves"), WORDS("verify", SAVES "josé.run")};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = program_run(
            (struct launch){.arguments = commands[i], .environment = WORDS("LC_ALL=C")});
        assert_contains(outcome.out, "/josé.run");
        outcome_free(&outcome);
    }
}
END_TEST

START_TEST(a_folder_that_cannot_be_listed_is_an_error) {
    home_write(SAVES_FOLDER, "a file");
    struct outcome outcome = PROGRAM_RUN("saves");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "cannot list the saves in /");
    outcome_free(&outcome);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("save list", the_last_played_goes_by_the_clock_inside_and_not_by_the_files_date,
                 a_save_of_the_first_release_goes_by_its_date_until_it_is_played_again,
                 a_run_left_at_the_starters_is_not_kept_and_one_killed_there_hides_no_other,
                 continue_passes_over_what_is_damaged_empty_or_newer_and_says_so,
                 with_nothing_sound_continue_explains_the_newest_file,
                 the_command_prints_a_line_for_each_state,
                 the_cache_follows_the_files_and_is_rebuilt_from_any_damage,
                 of_a_long_run_only_the_end_is_read_until_it_has_proved_damaged,
                 a_save_is_deleted_unless_it_is_being_played,
                 a_path_is_printed_as_its_own_bytes_in_any_locale,
                 a_folder_that_cannot_be_listed_is_an_error);
}

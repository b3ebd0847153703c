/* saves_test.c - run files on a disk that fails, and in the saves folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "store/paths.h"
#include "store/saves.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static atomic_int syncs, syncs_that_held_up_play, sync_error;
static pthread_t player;

/* Takes the place of the system's, to count the calls for files and to make them fail. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library has its own
int fsync(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    errno = sync_error;
    syncs_that_held_up_play += pthread_equal(pthread_self(), player) != 0;
    syncs++;
    return errno ? -1 : 0;
}

static void await_syncs(int count) {
    while (syncs < count)
        sched_yield();
    ck_assert_int_eq(syncs, count);
}

START_TEST(the_disk_is_synced_after_a_battle_and_only_quitting_waits_for_it) {
    runs_move_home();
    player = pthread_self();
    struct play *play = runs_start(MODE_CLASSIC, 3, "a.run");
    await_syncs(1);
    while (play->game.phase == PHASE_WALK)
        runs_play(play, 1, NULL);
    await_syncs(1);
    while (play->game.phase != PHASE_WALK)
        runs_play(play, 1, NULL);
    await_syncs(2);
    ck_assert_int_eq(syncs_that_held_up_play, 0);
    ck_assert(play_end(play));
    ck_assert_int_eq(syncs_that_held_up_play, 1);

    play = runs_resume("a.run");
    sync_error = EIO;
    ck_assert(!play_end(play));
}
END_TEST

START_TEST(a_full_disk_leaves_a_sound_file_and_the_next_write_that_works_loses_nothing) {
    runs_move_home();
    struct play *play = runs_start(MODE_CLASSIC, 3, "a.run");
    runs_limit_file_size(runs_size("a.run") + 500);
    runs_play(play, 30, NULL);
    recorder_retry(&play->recorder);
    runs_limit_file_size(0);
    ck_assert_int_eq(recorder_failure(&play->recorder)->error, EFBIG);
    struct verification meanwhile = runs_verify("a.run");
    ck_assert_int_eq(meanwhile.finding, FINDING_MATCHES);
    ck_assert(meanwhile.command > 0 && meanwhile.command < 30);

    runs_play(play, 1, NULL);
    ck_assert_ptr_null(recorder_failure(&play->recorder));
    struct verification after = runs_verify("a.run");
    ck_assert_int_eq(after.finding, FINDING_MATCHES);
    ck_assert_int_eq(after.command, 31);
    ck_assert(play_end(play));
}
END_TEST

START_TEST(leaving_on_a_full_disk_is_reported_and_the_file_can_be_resumed) {
    runs_move_home();
    struct play *play = runs_start(MODE_CLASSIC, 3, "a.run");
    struct diag store_errors = {0};
    runs_limit_file_size(runs_size("a.run") + 500);
    runs_play(play, 30, NULL);
    bool saved = play_close_files(play, &store_errors);
    runs_limit_file_size(0);
    ck_assert(!saved);
    input_assert_faults(&store_errors, "0: the latest moves are not saved in a.run: ");
    play_end(play);
    play_end(runs_resume("a.run"));
}
END_TEST

START_TEST(a_save_in_a_read_only_folder_is_made_once_the_folder_allows_it) {
    runs_move_home();
    ck_assert(mkdir("shut", 0555) == 0 && chmod(".", 0755) == 0);
    /* Root may write anywhere. Where it cannot become another, a file stands in for the folder. */
    uid_t user = geteuid();
    bool bound = user != 0 || seteuid(NOBODY) == 0;
    if (!bound) {
        rmdir("shut");
        runs_write("shut", (const uint8_t *)"", 0);
    }
    struct appender save;
    appender_create_later(&save, "shut/game");
    int error = appender_add(&save, (const uint8_t *)"ab", 2);
    ck_assert_int_eq(seteuid(user), 0);
    ck_assert_int_eq(error, bound ? EACCES : ENOTDIR);

    ck_assert_int_eq(bound ? chmod("shut", 0755) : remove("shut"), 0);
    ck_assert_int_eq(appender_add(&save, (const uint8_t *)"c", 1), 0);
    runs_assert_bytes("shut/game.run", (const uint8_t *)"abc", 3);
    appender_close(&save);
}
END_TEST

START_TEST(a_run_in_play_cannot_be_resumed_until_it_is_left) {
    runs_move_home();
    struct play *play = runs_start(MODE_CLASSIC, 3, "a.run");
    for (int session = 0; session < 2; session++) {
        char *causes = runs_refusal("a.run");
        assert_contains(causes, "another pokeroguec is playing");
        free(causes);
        play_end(play);
        play = runs_resume("a.run");
    }
    play_end(play);
}
END_TEST

static void given_save(const char *name, int commands, time_t played_at) {
    ck_assert(paths_make_folder_for(name));
    struct play *play = runs_start(MODE_ARCADE, 3, name);
    runs_play(play, commands, NULL);
    play_end(play);
    saved_set_date(name, played_at);
}

START_TEST(the_newest_save_is_the_last_played_of_those_that_can_go_on) {
    runs_move_home();
    ck_assert_ptr_null(saves_newest_unfinished());
    given_save(SAVES "won.run", 100000, 4000);
    given_save(SAVES "notes.txt", 1, 5000);
    runs_write(SAVES "empty.run", (const uint8_t *)"", 0);
    ck_assert_ptr_null(saves_newest_unfinished());
    given_save(SAVES "a.run", 5, 2000);
    given_save(SAVES "b.run", 5, 3000);
    given_save(SAVES "c.run", 5, 1000);
    saved_assert_newest("b.run");
    play_end(runs_resume(SAVES "c.run"));
    saved_assert_newest("c.run");
}
END_TEST

START_TEST(a_champions_adventure_is_still_there_to_continue) {
    runs_move_home();
    ck_assert(paths_make_folder_for(SAVES "champion.run"));
    struct play *play = runs_start(MODE_ADVENTURE, 1, SAVES "champion.run");
    runs_play(play, 100000, NULL);
    ck_assert_int_eq(game_result(&play->game), RESULT_WON);
    play_end(play);
    saved_assert_newest("champion.run");
}
END_TEST

START_TEST(the_copy_of_a_damaged_save_takes_its_place) {
    runs_move_home();
    given_save(SAVES "old.run", 5, 1000);
    given_save(SAVES "new.run", 5, 2000);
    struct bytes file = runs_read(SAVES "new.run");
    file.data[file.length - 1]++;
    runs_write(SAVES "new.run", file.data, file.length);
    bytes_free(&file);
    saved_assert_newest("old.run");
    free(runs_refusal(SAVES "new.run"));
    saved_assert_newest("new-recovered.run");

    struct play *play = runs_resume(SAVES "new-recovered.run");
    runs_play(play, 100000, NULL);
    play_end(play);
    saved_assert_newest("old.run");
}
END_TEST

Suite *test_suite(void) {
    return SUITE("saves", the_disk_is_synced_after_a_battle_and_only_quitting_waits_for_it,
                 a_full_disk_leaves_a_sound_file_and_the_next_write_that_works_loses_nothing,
                 leaving_on_a_full_disk_is_reported_and_the_file_can_be_resumed,
                 a_save_in_a_read_only_folder_is_made_once_the_folder_allows_it,
                 a_run_in_play_cannot_be_resumed_until_it_is_left,
                 the_newest_save_is_the_last_played_of_those_that_can_go_on,
                 a_champions_adventure_is_still_there_to_continue,
                 the_copy_of_a_damaged_save_takes_its_place);
}

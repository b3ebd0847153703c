/* scoring_test.c - what a game enters in the high scores, on a file system that has no locks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/scoring.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define SAVE SAVES "a.run"
#define DRAFT ".local/share/pokeroguec/scores.new-%d"

static struct diag notices;

/* These take the place of the system's, as NFS without its lock daemon would. */
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library has its own
int fcntl(int descriptor, int request, ...) {
    errno = ENOLCK;
    return request == F_DUPFD_CLOEXEC ? dup(descriptor) : request == F_SETLKW ? -1 : 0;
}

int flock(int descriptor, int operation) {
    (void)descriptor;
    (void)operation;
    errno = ENOLCK;
    return -1;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void make_writes_fail(bool failing) {
    char draft[HOME_PATH_BYTES];
    snprintf(draft, sizeof draft, DRAFT, (int)getpid());
    ck_assert_int_eq(failing ? mkdir(draft, S_IRWXU) : rmdir(draft), 0);
}

static struct play *given_adventure(void) {
    runs_move_home();
    saved_make(SAVE, 1, 1);
    return saved_resume(SAVE, &notices);
}

static void record_phase(struct play *play, enum phase phase) {
    play->game.phase = (uint8_t)phase;
    play->command_count++;
    recorder_add(&play->recorder, (struct command){.kind = COMMAND_GO_ON}, play_moment(play));
    scoring_after_command(play);
}

/* Returns the points, which are more for fewer steps. */
static int win_league(struct play *play, int steps) {
    play->game.adventure.champion = true;
    play->game.adventure.steps = steps;
    record_phase(play, PHASE_HALL_OF_FAME);
    return game_score(&play->game);
}

static struct play *leave_and_resume(struct play *play) {
    ck_assert(play_end(play));
    return saved_resume(SAVE, &notices);
}

static void assert_entries(int count, int best_points) {
    struct scores scores;
    ck_assert(scores_load(&scores, &notices));
    ck_assert_int_eq(scores.count, count);
    ck_assert_int_eq(count > 0 ? scores.list[0].points : 0, best_points);
    scores_free(&scores);
}

START_TEST(a_run_has_one_entry_for_its_best_win_however_often_it_wins) {
    struct play *play = given_adventure();
    int first = win_league(play, 200);
    assert_entries(1, first);
    ck_assert_int_lt(win_league(play, 300), first);
    assert_entries(1, first);
    play = leave_and_resume(play);
    win_league(play, 400);
    assert_entries(1, first);
    int best = win_league(play, 100);
    assert_entries(1, best);
    play = leave_and_resume(play);
    ck_assert_int_eq(play->final_place, 1);
    play_end(play);
    assert_entries(1, best);

    play = saved_start(1, &notices);
    runs_play(play, 1, NULL);
    win_league(play, 500);
    play_end(play);
    assert_entries(2, best);
    input_assert_faults(&notices, "");
}
END_TEST

START_TEST(a_score_that_fails_is_kept_by_a_later_command_or_by_leaving) {
    struct play *play = given_adventure();
    make_writes_fail(true);
    int points = win_league(play, 200);
    record_phase(play, PHASE_WALK);
    assert_entries(0, 0);
    make_writes_fail(false);
    record_phase(play, PHASE_WALK);
    assert_entries(1, points);
    input_assert_faults(&notices,
                        "0: cannot keep the score\n0: warning: the score has now been kept");

    make_writes_fail(true);
    points = win_league(play, 100);
    make_writes_fail(false);
    play_end(play);
    assert_entries(1, points);
    diag_free(&notices);
}
END_TEST

START_TEST(a_win_that_was_never_written_is_entered_when_the_run_is_continued) {
    struct play *play = given_adventure();
    for (int steps = 200; steps > 0; steps -= 100) {
        make_writes_fail(true);
        int points = win_league(play, steps);
        record_phase(play, PHASE_WALK);
        play_end(play);
        make_writes_fail(false);
        play = saved_resume(SAVE, &notices);
        assert_entries(1, points);
    }
    play_end(play);
    diag_free(&notices);
}
END_TEST

START_TEST(a_resumed_game_keeps_one_entry_in_each_table_of_high_scores) {
    runs_move_home();
    play_end(runs_start(MODE_ARCADE, 3, "a.run"));
    int points = 0;
    for (int session = 0; session < 24; session++) {
        struct play *play = saved_resume("a.run", &notices);
        runs_play(play, session % 2 ? 0 : 100, NULL);
        points = game_score(&play->game);
        play_end(play);
    }
    struct scores scores;
    ck_assert(scores_load(&scores, &notices));
    ck_assert_int_gt(scores.count, 3);
    for (int i = 1; i < scores.count; i++)
        ck_assert(!score_shares_table(&scores.list[i - 1], &scores.list[i]));
    ck_assert_int_eq(scores_best(&scores, SCORE_SEQUENCE, "")->points, points);
    ck_assert(scores_best(&scores, SCORE_SEQUENCE, "")->assisted);
    scores_free(&scores);
}
END_TEST

START_TEST(two_copies_of_an_adventure_that_end_alike_make_one_high_score) {
    runs_move_home();
    play_end(runs_start(MODE_ADVENTURE, 3, "a.run"));
    struct bytes file = runs_read("a.run");
    for (int copy = 0; copy < 2; copy++) {
        runs_write("a.run", file.data, file.length);
        struct play *play = saved_resume("a.run", &notices);
        runs_play(play, 20000, NULL);
        ck_assert_int_eq(play->final_place, 1);
        play_end(play);
    }
    bytes_free(&file);
    struct scores scores;
    ck_assert(scores_load(&scores, &notices));
    ck_assert_int_eq(scores.count, 1);
    scores_free(&scores);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("scoring", a_run_has_one_entry_for_its_best_win_however_often_it_wins,
                 a_score_that_fails_is_kept_by_a_later_command_or_by_leaving,
                 a_win_that_was_never_written_is_entered_when_the_run_is_continued,
                 a_resumed_game_keeps_one_entry_in_each_table_of_high_scores,
                 two_copies_of_an_adventure_that_end_alike_make_one_high_score);
}

/* run_rescue_test.c - a save that is removed, replaced, torn or damaged behind the game's back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/resume.h"
#include "store/file.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <unistd.h>

#define SAVE SAVES "a.run"
#define WRITTEN_AGAIN "0: warning: the game's file was removed or replaced"
#define SET_ASIDE "\n0: warning: the file that had taken its place is now " SAVES "a-replaced.run"
#define CUT_SHORT "0: warning: the save was cut short"

static struct diag notices;

/* Twenty commands into the game, with a copy from ten in earlier.run. */
static struct play *given_game_in_play(void) {
    runs_move_home();
    saved_make(SAVE, 1, 10);
    saved_copy(SAVE, "earlier.run");
    struct play *play = saved_resume(SAVE, &notices);
    runs_play(play, 10, NULL);
    return play;
}

static void assert_holds(const char *name, int commands) {
    struct verification result = runs_verify(name);
    ck_assert_int_eq(result.finding, FINDING_MATCHES);
    ck_assert_int_eq(result.command, commands);
}

static void remove_folder(void) { ck_assert(remove(SAVE) == 0 && rmdir(SAVES_FOLDER) == 0); }

START_TEST(a_removed_save_is_written_again_whole_by_the_next_command_or_by_leaving) {
    struct play *play = given_game_in_play();
    remove_folder();
    runs_play(play, 2, NULL);
    assert_holds(SAVE, 22);
    char *causes = runs_refusal(SAVE);
    assert_contains(causes, "another pokeroguec is playing");
    free(causes);

    remove_folder();
    ck_assert(play_end(play));
    assert_holds(SAVE, 22);
    input_assert_faults(&notices, WRITTEN_AGAIN "\n" WRITTEN_AGAIN);
}
END_TEST

START_TEST(if_it_cannot_be_written_again_that_is_said_and_tried_until_it_can) {
    struct play *play = given_game_in_play();
    remove_folder();
    home_write(SAVES_FOLDER, "a file");
    runs_play(play, 2, NULL);
    ck_assert_ptr_nonnull(recorder_failure(&play->recorder));
    remove(SAVES_FOLDER);
    recorder_retry(&play->recorder);
    assert_holds(SAVE, 22);

    remove_folder();
    home_write(SAVES_FOLDER, "a file");
    ck_assert(!play_end(play));
    input_assert_faults(&notices, WRITTEN_AGAIN "\n0: the latest moves are not saved in");
}
END_TEST

START_TEST(an_earlier_copy_that_takes_its_name_gives_way) {
    struct play *play = given_game_in_play();
    ck_assert_int_eq(rename("earlier.run", SAVE), 0);
    runs_play(play, 2, NULL);
    ck_assert(play_end(play));
    assert_holds(SAVE, 22);
    ck_assert(!file_exists(SAVES "a-replaced.run"));
    input_assert_faults(&notices, WRITTEN_AGAIN);
}
END_TEST

START_TEST(another_game_that_takes_its_name_is_kept_too_once_nobody_plays_it) {
    struct play *play = given_game_in_play();
    saved_make(SAVE, 2, 5);
    struct play *other = runs_resume(SAVE);
    runs_play(play, 1, NULL);
    ck_assert_ptr_nonnull(recorder_failure(&play->recorder));
    ck_assert(play_end(other));
    runs_play(play, 1, NULL);
    ck_assert(play_end(play));
    assert_holds(SAVE, 22);
    assert_holds(SAVES "a-replaced.run", 5);
    input_assert_faults(&notices, WRITTEN_AGAIN SET_ASIDE);
}
END_TEST

START_TEST(a_save_that_is_overwritten_in_place_begins_again_from_the_game_as_it_is) {
    struct play *play = given_game_in_play();
    ck_assert_int_eq(truncate(SAVE, (off_t)runs_size("earlier.run")), 0);
    runs_play(play, 3, NULL);
    uint32_t fingerprint = runs_fingerprint(&play->game);
    ck_assert(play_end(play));
    assert_holds(SAVE, 2);
    assert_holds(SAVES "a-replaced.run", 10);
    input_assert_faults(&notices, WRITTEN_AGAIN SET_ASIDE);
    play = runs_resume(SAVE);
    ck_assert_uint_eq(runs_fingerprint(&play->game), fingerprint);
    play_end(play);
}
END_TEST

START_TEST(a_torn_end_is_reported_once) {
    play_end(given_game_in_play());
    ck_assert_int_eq(truncate(SAVE, (off_t)runs_size(SAVE) - 5), 0);
    for (int session = 0; session < 2; session++)
        play_end(saved_resume(SAVE, &notices));
    input_assert_faults(&notices, CUT_SHORT);
    assert_holds(SAVE, 19);
    ck_assert(!file_exists(SAVE ".torn"));
}
END_TEST

START_TEST(a_file_that_loses_more_than_a_frame_is_first_kept_as_it_was) {
    play_end(given_game_in_play());
    struct bytes file = runs_read(SAVE);
    size_t sound_bytes = runs_size("earlier.run");
    memset(file.data + sound_bytes, 0, file.length - sound_bytes);
    runs_write(SAVE, file.data, file.length);
    play_end(saved_resume(SAVE, &notices));
    input_assert_faults(&notices, CUT_SHORT
                        "\n0: warning: the file as it was found is kept in " SAVE ".torn");
    runs_assert_bytes(SAVE ".torn", file.data, file.length);
    assert_holds(SAVE, 10);
    bytes_free(&file);
}
END_TEST

START_TEST(recovering_a_file_again_leads_to_the_copy_that_was_played_on) {
    runs_move_home();
    saved_copy_sample("1.0/adventure.run", SAVE);
    saved_damage(SAVE, runs_size(SAVE) - 1);
    free(runs_refusal(SAVE));
    struct play *play = saved_resume(SAVES "a-recovered.run", &notices);
    runs_play(play, 10, NULL);
    play_end(play);

    char *causes = runs_refusal(SAVE);
    assert_contains(causes, "a-recovered.run");
    free(causes);
    saved_assert_newest("a-recovered.run");
    assert_holds(SAVES "a-recovered.run", 309);
}
END_TEST

struct hearing {
    int count;
    uint32_t fingerprints[HISTORY_MAX];
};

static void hear(const struct game *game, const struct events *events, void *context) {
    struct hearing *hearing = context;
    if (events->count > 0)
        hearing->fingerprints[hearing->count++] =
            runs_fingerprint(game) + (uint32_t)events->list[0].kind;
}

/* The file loses its name, since on SMB a second descriptor could not read it either. */
static void assert_recalls(int commands, int most_recalled) {
    static struct hearing played, recalled;
    played.count = recalled.count = 0;
    struct play *play = runs_start(MODE_ADVENTURE, 1, "a.run");
    for (int i = 0; i < commands; i++) {
        hear(&play->game, &play->events, &played);
        if (i == commands - 5) {
            play_end(play);
            play = runs_resume("a.run");
        }
        runs_play(play, 1, NULL);
    }
    bool last_has_events = play->events.count > 0;
    play_end(play);
    play = runs_resume("a.run");
    remove("a.run");
    resume_recall(play, hear, &recalled);
    ck_assert_int_eq(recalled.count, int_min(played.count, most_recalled - last_has_events));
    ck_assert_int_gt(recalled.count, 0);
    ck_assert_mem_eq(recalled.fingerprints, played.fingerprints + played.count - recalled.count,
                     (size_t)recalled.count * sizeof(uint32_t));
    play_end(play);
    remove("a.run");
}

START_TEST(the_recent_events_come_back_in_order_each_with_its_own_state) {
    runs_move_home();
    assert_recalls(40, 300);
    assert_recalls(1800, 300);
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "run rescue", a_removed_save_is_written_again_whole_by_the_next_command_or_by_leaving,
        if_it_cannot_be_written_again_that_is_said_and_tried_until_it_can,
        an_earlier_copy_that_takes_its_name_gives_way,
        another_game_that_takes_its_name_is_kept_too_once_nobody_plays_it,
        a_save_that_is_overwritten_in_place_begins_again_from_the_game_as_it_is,
        a_torn_end_is_reported_once, a_file_that_loses_more_than_a_frame_is_first_kept_as_it_was,
        recovering_a_file_again_leads_to_the_copy_that_was_played_on,
        the_recent_events_come_back_in_order_each_with_its_own_state);
}

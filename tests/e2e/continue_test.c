/* continue_test.c - leaving, killing and continuing the real program. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/saves.h"
#include "tests/support/classic_pty.h"
#include "tests/support/home.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

#define RECORDED_CLASSIC WORDS("--mode=classic", "--seed=1", "--record=a.run")

static struct screen_image before;

static void kill_program(struct pty *pty) {
    kill(pty->job.program, SIGKILL);
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGKILL);
    pty_close(pty);
}

static struct pty *kill_and_continue(struct pty *pty, const char *option) {
    before = *pty->screen;
    kill_program(pty);
    pty = PTY_START(option);
    ck_assert_str_eq(pty->screen->text, before.text);
    return pty;
}

START_TEST(a_killed_game_continues_on_the_very_same_screen) {
    struct pty *pty = pty_start((struct launch){.arguments = RECORDED_CLASSIC});
    classic_await_battle(pty);
    pty = kill_and_continue(pty, "--continue=a.run");
    pty_type(pty, TYPE_ESCAPE);
    pty = kill_and_continue(pty, "--continue=a.run");
    assert_shows(pty, "You beat the ");
    pty_close(pty);
}
END_TEST

/* The pause only spreads the kills about; the test holds wherever they fall. */
START_TEST(a_program_killed_at_random_moments_always_continues_and_verifies) {
    runs_move_home();
    struct pty *pty = pty_start((struct launch){.arguments = RECORDED_CLASSIC});
    struct rng rng = {1};
    int64_t commands = 0;
    for (int round = 0; round < 25; round++) {
        pty_type(pty, TYPE_ESCAPE ".");
        struct bytes keys = {0};
        for (int i = 0; i < 150; i++) {
            bytes_append(&keys, &STEP_KEYS[rng_below(&rng, DIRECTION_COUNT)], 1);
            bytes_append(&keys, TYPE_ESCAPE, strlen(TYPE_ESCAPE));
        }
        ck_assert_int_gt(write(pty->master, keys.data, keys.length), 0);
        bytes_free(&keys);
        nanosleep(&(struct timespec){0, rng_below(&rng, 3000000)}, NULL);
        kill_program(pty);

        struct verification result = runs_verify("a.run");
        ck_assert_int_eq(result.finding, FINDING_MATCHES);
        ck_assert_int_gt(result.command, commands);
        commands = result.command;
        pty = PTY_START("--continue", "a.run");
    }
    pty_close(pty);
}
END_TEST

START_TEST(a_level_in_real_time_continues_paused) {
    runs_move_home();
    struct play *play = runs_start(MODE_ARCADE, 1, "a.run");
    runs_play(play, 10, NULL);
    play_end(play);
    struct pty *pty = PTY_START("--continue=a.run");
    assert_shows(pty, "Paused");
    pty_type(pty, "p");
    pty_wait_until_gone(pty, "Paused");
    pty_close(pty);
}
END_TEST

START_TEST(a_second_program_cannot_take_a_game_that_is_in_play) {
    struct pty *pty = pty_start((struct launch){.arguments = RECORDED_CLASSIC});
    struct outcome second = PROGRAM_RUN("--continue=a.run");
    ck_assert_int_eq(second.status, 1);
    ck_assert_str_eq(second.err, "a.run: another pokeroguec is playing this game\n");
    outcome_free(&second);
    pty_type(pty, ".");
    pty_close(kill_and_continue(pty, "--continue=a.run"));
}
END_TEST

START_TEST(on_a_full_disk_the_game_asks_then_warns_on_screen_and_on_quitting) {
    runs_move_home();
    /* Long, since the limit on a file's size also holds for the one that Check reports through. */
    struct play *play = runs_start(MODE_ARCADE, 3, "a.run");
    runs_play(play, 3000, NULL);
    play_end(play);
    runs_limit_file_size(runs_size("a.run") + 1);
    struct pty *pty = PTY_START("--continue=a.run");
    runs_limit_file_size(0);
    assert_shows(pty, "Cannot save");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Escape play on unsaved");
    pty_type(pty, TYPE_ESCAPE "p");
    pty_wait_until_gone(pty, "Cannot save");
    assert_shows(pty, "Score: ");
    assert_shows(pty, "Not saved: ");
    pty_type(pty, "Q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    assert_shows(pty, "the latest moves are not saved in a.run");
    pty_close(pty);
    ck_assert_int_eq(runs_verify("a.run").command, 3000);
}
END_TEST

static void start_adventure_and_leave(const char *seed) {
    struct pty *pty = PTY_START("--mode=adventure", seed);
    pty_type(pty, TYPE_ENTER);
    pty_close(pty);
}

static void assert_plays_seed(struct pty *pty, const char *line) {
    pty_quit(pty);
    assert_shows(pty, line);
    pty_close(pty);
}

START_TEST(an_adventure_saves_itself_and_every_way_to_continue_finds_the_newest) {
    static const char config[] = "mode = \"adventure\";";
    start_adventure_and_leave("--seed=41");
    start_adventure_and_leave("--seed=42");
    assert_plays_seed(PTY_START("--continue"), "Seed: 42");
    struct pty *pty = pty_start((struct launch){0});
    pty_type(pty, TYPE_ENTER);
    assert_plays_seed(pty, "Seed: 42");
    assert_plays_seed(pty_start((struct launch){.config = config}), "Seed: 42");
    assert_plays_seed(pty_start((struct launch){WORDS("--seed=43"), .config = config}), "Seed: 43");
}
END_TEST

START_TEST(a_new_game_that_is_left_at_once_or_an_empty_save_does_not_hide_the_real_one) {
    start_adventure_and_leave("--seed=41");
    assert_plays_seed(PTY_START("--mode=adventure", "--seed=42"), "Seed: 42");
    home_write(SAVES "empty.run", "");
    struct pty *pty = PTY_START("--continue");
    pty_quit(pty);
    assert_shows(pty, "Seed: 41");
    assert_shows(pty, "a damaged save was passed over");
    pty_close(pty);
}
END_TEST

START_TEST(the_hint_for_resuming_can_be_pasted_into_a_shell) {
    runs_move_home();
    saved_make("my run.run", 1, 1);
    assert_plays_seed(PTY_START("--continue=my run.run"), "--continue='my run.run'");
}
END_TEST

START_TEST(a_save_that_cannot_be_made_is_made_on_trying_again) {
    home_write(SAVES_FOLDER, "a file where the folder should be");
    struct pty *pty = PTY_START("--mode=adventure", "--seed=41");
    assert_shows(pty, "Cannot save");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Cannot save");
    ck_assert_int_eq(remove(home_path(SAVES_FOLDER).text), 0);
    pty_type(pty, TYPE_ENTER);
    assert_not_shown(pty, "Cannot save");
    assert_not_shown(pty, "Not saved");
    kill_program(pty);
    assert_plays_seed(PTY_START("--continue"), "Seed: 41");
}
END_TEST

START_TEST(a_recorded_adventure_is_saved_as_well) {
    runs_move_home();
    struct pty *pty = PTY_START("--mode=adventure", "--seed=41", "--record=a.run");
    pty_type(pty, TYPE_ENTER);
    pty_close(pty);
    ck_assert_int_eq(runs_verify("a.run").command, 1);
    char *save = saves_newest_unfinished();
    struct bytes file = runs_read("a.run");
    runs_assert_bytes(save, file.data, file.length);
    bytes_free(&file);
    free(save);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE(
        "continue", a_killed_game_continues_on_the_very_same_screen,
        a_program_killed_at_random_moments_always_continues_and_verifies,
        a_level_in_real_time_continues_paused, a_second_program_cannot_take_a_game_that_is_in_play,
        on_a_full_disk_the_game_asks_then_warns_on_screen_and_on_quitting,
        an_adventure_saves_itself_and_every_way_to_continue_finds_the_newest,
        a_new_game_that_is_left_at_once_or_an_empty_save_does_not_hide_the_real_one,
        the_hint_for_resuming_can_be_pasted_into_a_shell,
        a_save_that_cannot_be_made_is_made_on_trying_again, a_recorded_adventure_is_saved_as_well);
}

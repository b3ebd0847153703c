/* replay_test.c - pokeroguec replay. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

static void given_run(enum mode mode, int commands) {
    runs_move_home();
    remove("a.run");
    struct play *play = runs_start(mode, 3, "a.run");
    runs_play(play, commands, NULL);
    play_end(play);
}

static struct pty *start_paused(void) {
    struct pty *pty = PTY_START("replay", "a.run");
    pty_type(pty, "p" TYPE_HOME);
    return pty;
}

START_TEST(single_steps_show_the_maps_that_the_player_saw) {
    struct pty *pty = PTY_START("--mode=classic", "--seed=1", "--numtrainers=3", "--record=a.run");
    struct shown_map seen[4];
    for (int i = 0; i < COUNT_OF(seen); i++) {
        seen[i] = classic_map(pty);
        pty_type(pty, ".");
    }
    pty_close(pty);

    pty = start_paused();
    for (int i = 0; i < COUNT_OF(seen); i++) {
        classic_assert_map(pty, &seen[i]);
        pty_type(pty, ".");
    }
    assert_shows(pty, "= 4/4 ");
    for (int i = COUNT_OF(seen) - 1; i >= 0; i--) {
        pty_type(pty, ",");
        classic_assert_map(pty, &seen[i]);
    }
    pty_close(pty);
}
END_TEST

START_TEST(jumps_and_speed_show_on_the_progress_bar) {
    given_run(MODE_CLASSIC, 60);
    struct pty *pty = start_paused();
    assert_shows(pty, "Paused x1 -----");
    pty_type(pty, "]]][");
    assert_shows(pty, " 8/60 ");
    assert_shows(pty, "x1 ====-");
    pty_type(pty, "[[[---");
    assert_shows(pty, " 0/60 ");
    assert_shows(pty, "x1/4");
    pty_type(pty, TYPE_END);
    assert_shows(pty, "= 60/60 ");
    pty_quit(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_replay_of_any_mode_plays_by_itself_to_the_end_and_changes_no_file) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        given_run((enum mode)mode, 120);
        struct bytes file = runs_read("a.run");
        struct pty *pty = PTY_START("replay", "a.run");
        pty_type(pty, "+++++++");
        pty_wait_for(pty, "The end x64");
        pty_close(pty);
        runs_assert_bytes("a.run", file.data, file.length);
        bytes_free(&file);
    }
}
END_TEST

START_TEST(the_screen_of_every_phase_of_a_whole_adventure_can_be_shown) {
    runs_move_home();
    struct play *play = runs_start(MODE_ADVENTURE, 3, "a.run");
    int first_seen[PHASE_COUNT] = {0};
    while (game_result(&play->game) == RESULT_UNDECIDED && play->command_count < 20000) {
        runs_play(play, 1, NULL);
        if (!first_seen[play->game.phase])
            first_seen[play->game.phase] = (int)play->command_count;
    }
    ck_assert(first_seen[PHASE_BATTLE] && first_seen[PHASE_LEVEL] && first_seen[PHASE_CENTER]);
    int length = (int)play->command_count;
    play_end(play);

    struct pty *pty = start_paused();
    struct bytes steps = {0};
    for (int command = 1; command <= length; command++) {
        bytes_append(&steps, ".", 1);
        bool is_new = false;
        for (int phase = 0; phase < PHASE_COUNT; phase++)
            is_new |= first_seen[phase] == command;
        if (!is_new && steps.length < 100)
            continue;
        bytes_append(&steps, "", 1);
        pty_type(pty, (const char *)steps.data);
        steps.length = 0;
        char place[32];
        snprintf(place, sizeof place, " %d/%d ", command, length);
        assert_shows(pty, place);
    }
    bytes_free(&steps);
    pty_close(pty);
}
END_TEST

START_TEST(a_replay_takes_the_viewers_own_keys_and_colours) {
    given_run(MODE_CLASSIC, 60);
    struct pty *pty = pty_start((struct launch){WORDS("replay", "--color=never", "a.run"),
                                                .config = "keys = { pause = \"z\"; };"});
    pty_type(pty, "z" TYPE_HOME);
    assert_shows(pty, "z go on");
    ck_assert_int_eq(pty_cell(pty, pty_find(pty, "%", 1)).fg, CELL_DEFAULT_COLOR);
    pty_close(pty);
}
END_TEST

START_TEST(a_damaged_file_is_shown_as_far_as_it_is_sound) {
    given_run(MODE_CLASSIC, 60);
    struct bytes file = runs_read("a.run");
    file.data[file.length - 1]++;
    runs_write("a.run", file.data, file.length);
    bytes_free(&file);
    struct pty *pty = start_paused();
    pty_type(pty, TYPE_END);
    assert_shows(pty, "59/59");
    assert_shows(pty, "The rest of the file is damaged.");
    pty_type(pty, "Q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 2);
    assert_shows(pty, "a.run: the file is damaged from byte ");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("replay", single_steps_show_the_maps_that_the_player_saw,
                 jumps_and_speed_show_on_the_progress_bar,
                 a_replay_of_any_mode_plays_by_itself_to_the_end_and_changes_no_file,
                 the_screen_of_every_phase_of_a_whole_adventure_can_be_shown,
                 a_replay_takes_the_viewers_own_keys_and_colours,
                 a_damaged_file_is_shown_as_far_as_it_is_sound);
}

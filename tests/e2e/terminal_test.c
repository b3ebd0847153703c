/* terminal_test.c - resizes, signals, and leaving the terminal as it was found. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/suite.h"

#include <signal.h>
#include <stdio.h>

static void assert_playable(struct pty *pty, const struct shown_map *map) {
    classic_assert_map(pty, map);
    ck_assert(pty->screen->alternate_screen && pty->screen->bracketed_paste);
    ck_assert(!pty->screen->cursor_visible);
    /* Ctrl-S would stop the output if flow control had come back. */
    classic_assert_step(pty, "\023l", DIRECTION_RIGHT);
    classic_assert_step(pty, TYPE_LEFT, DIRECTION_LEFT);
}

static void assert_ends_by(struct pty *pty, int signal_number) {
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + signal_number);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void resume(struct pty *pty) {
    job_continue(&pty->job, true);
    pty_wait_for(pty, "Seed: 1");
}

START_TEST(a_small_window_pauses_the_game_behind_a_notice_of_both_sizes) {
    static const struct point sizes[] = {{79, 24}, {80, 23}, {40, 10}};
    struct pty *pty = classic_start(1, 10);
    struct shown_map map = classic_map(pty);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char size[32];
        snprintf(size, sizeof size, "%dx%d", sizes[i].x, sizes[i].y);
        pty_resize(pty, sizes[i].x, sizes[i].y);
        assert_shows(pty, size);
        assert_shows(pty, "80x24");
        assert_not_shown(pty, "%");
        pty_type(pty, "l.t");
        pty_resize(pty, 80, 24);
        classic_assert_map(pty, &map);
    }
    pty_close(pty);
}
END_TEST

START_TEST(every_screen_returns_intact_from_any_size) {
    static const struct point sizes[] = {{1, 1}, {200, 60}, {2, 60}, {200, 1}, {81, 25}, {3, 2}};
    static const char *const ways_there[] = {"", "t", "?", "battle"};
    static char before[sizeof((struct screen_image *)0)->text];
    for (int screen = 0; screen < COUNT_OF(ways_there); screen++) {
        struct pty *pty = classic_start(1, 40);
        if (strcmp(ways_there[screen], "battle") == 0)
            classic_await_battle(pty);
        else
            pty_type(pty, ways_there[screen]);
        memcpy(before, pty->screen->text, sizeof before);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            pty_resize(pty, sizes[i].x, sizes[i].y);
            pty_resize(pty, 80, 24);
            ck_assert_str_eq(pty->screen->text, before);
        }
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_game_begun_in_a_tiny_window_appears_when_there_is_room_despite_lines_and_columns) {
    struct pty *pty = pty_start((struct launch){
        .arguments = ALONE, .environment = WORDS("LINES=1", "COLUMNS=1"), .columns = 1, .rows = 1});
    pty_resize(pty, 80, 24);
    classic_assert_step(pty, "l", DIRECTION_RIGHT);
    pty_close(pty);
}
END_TEST

START_TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again) {
    struct pty *pty = classic_start(1, 0);
    struct shown_map map = classic_map(pty);
    for (int time = 0; time < 2; time++) {
        pty_suspend(pty);
        resume(pty);
        assert_playable(pty, &map);
    }
    static const char palette_reset[] = "\033]104";
    ck_assert(!pty_has_sent(pty, palette_reset));
    pty_close(pty);
}
END_TEST

START_TEST(a_resize_made_while_stopped_is_noticed_at_once) {
    struct pty *pty = classic_start(1, 0);
    pty_suspend(pty);
    pty_resize(pty, 60, 20);
    job_continue(&pty->job, true);
    pty_wait_for(pty, "60x20");
    pty_close(pty);
}
END_TEST

START_TEST(in_the_background_the_game_waits_and_leaves_the_terminal_alone) {
    struct pty *pty = classic_start(1, 0);
    struct shown_map map = classic_map(pty);
    pty_suspend(pty);
    size_t sent = pty->output.length;
    job_continue(&pty->job, false);
    pty_wait_for_stop(pty);
    ck_assert_uint_eq(pty->output.length, sent);
    resume(pty);
    assert_playable(pty, &map);
    pty_close(pty);
}
END_TEST

START_TEST(a_stopped_game_can_be_killed_without_bringing_it_back) {
    struct pty *pty = classic_start(1, 0);
    pty_suspend(pty);
    pty_signal(pty, SIGTERM);
    job_continue(&pty->job, false);
    assert_ends_by(pty, SIGTERM);
}
END_TEST

START_TEST(after_sigstop_the_game_takes_the_terminal_again) {
    struct pty *pty = classic_start(1, 0);
    struct shown_map map = classic_map(pty);
    pty_signal(pty, SIGSTOP);
    pty_wait_for_stop(pty);
    /* As a shell would. */
    static const char prompt[] = "\033[?2004l\033[2J$ ";
    ck_assert_int_eq(tcsetattr(pty->slave, TCSANOW, &pty->first_modes), 0);
    emulator_feed(pty->emulator, prompt, strlen(prompt));
    resume(pty);
    assert_playable(pty, &map);
    pty_close(pty);
}
END_TEST

START_TEST(ctrl_c_ends_the_program_even_in_a_battle) {
    struct pty *pty = classic_start(1, 2);
    classic_await_battle(pty);
    pty_type(pty, TYPE_CTRL_C);
    assert_ends_by(pty, SIGINT);
}
END_TEST

START_TEST(a_signal_or_a_crash_restores_the_terminal) {
    static const int numbers[] = {SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGILL, SIGUSR1};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct pty *pty = classic_start(1, 10);
        pty_signal(pty, numbers[i]);
        assert_ends_by(pty, numbers[i]);
    }
}
END_TEST

START_TEST(the_cursor_is_shown_again_even_if_scrolling_saved_it_while_hidden) {
    static const int numbers[] = {SIGTERM, SIGABRT};
    static const char save_cursor[] = "\0337";
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct pty *pty = classic_start(1, 0);
        emulator_feed(pty->emulator, save_cursor, strlen(save_cursor));
        pty_signal(pty, numbers[i]);
        assert_ends_by(pty, numbers[i]);
    }
}
END_TEST

START_TEST(the_program_ends_with_its_terminal_even_without_a_sighup) {
    static const char *const doings[] = {"", "t", "a", "\033[200~half a paste"};
    for (int i = 0; i < COUNT_OF(doings); i++) {
        struct pty *pty = classic_start(1, 10);
        pty_type(pty, doings[i]);
        pty_hang_up(pty);
        /* The seed could not be written. */
        ck_assert_int_eq(pty_wait_for_exit(pty), 1);
        pty_close(pty);
    }
}
END_TEST

START_TEST(sigterm_ends_a_program_whose_terminal_has_stopped_reading) {
    struct pty *pty = classic_start(1, 10);
    ck_assert_int_eq(tcflow(pty->slave, TCOOFF), 0);
    pty_type(pty, "t");
    pty_signal(pty, SIGTERM);
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGTERM);
    struct termios modes;
    ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
    ck_assert_uint_eq(modes.c_lflag, pty->first_modes.c_lflag);
    pty_close(pty);
}
END_TEST

START_TEST(a_window_may_be_larger_than_curses_can_count) {
    struct pty *pty = classic_start(1, 0);
    struct shown_map map = classic_map(pty);
    pty_close(pty);
    static const struct point sizes[] = {{40000, 24}, {80, 40000}, {65535, 65535}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty = pty_start((struct launch){
            .arguments = ALONE, .columns = sizes[i].x, .rows = sizes[i].y, .capped = true});
        pty_suspend(pty);
        job_continue(&pty->job, true);
        pty_resize(pty, 80, 24);
        pty_resize(pty, sizes[i].x, sizes[i].y);
        pty_resize(pty, 80, 24);
        assert_playable(pty, &map);
        pty_close(pty);
    }
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("terminal", a_small_window_pauses_the_game_behind_a_notice_of_both_sizes,
                 every_screen_returns_intact_from_any_size,
                 a_game_begun_in_a_tiny_window_appears_when_there_is_room_despite_lines_and_columns,
                 ctrl_z_gives_the_terminal_back_and_fg_takes_it_again,
                 a_resize_made_while_stopped_is_noticed_at_once,
                 in_the_background_the_game_waits_and_leaves_the_terminal_alone,
                 a_stopped_game_can_be_killed_without_bringing_it_back,
                 after_sigstop_the_game_takes_the_terminal_again,
                 ctrl_c_ends_the_program_even_in_a_battle,
                 a_signal_or_a_crash_restores_the_terminal,
                 the_cursor_is_shown_again_even_if_scrolling_saved_it_while_hidden,
                 the_program_ends_with_its_terminal_even_without_a_sighup,
                 sigterm_ends_a_program_whose_terminal_has_stopped_reading,
                 a_window_may_be_larger_than_curses_can_count);
}

/* arcade_play_test.c - a level at the terminal.
 *
 * Time is told by the level itself: a rule gives a point for each tick, so that a speed is a score,
 * however slow the machine. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/clock.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

#include <time.h>

#define COUNTING_TICKS "\n---\nrules = ({ on = \"every 0.001\"; do = \"score 1\"; });"
/* The score is the number of ticks from the plate to the exit. */
#define STOPWATCH                                                                                  \
    "\n---\nmarks = { a = { is = \"plate\"; }; };\n"                                               \
    "rules = ({ on = \"touch a\"; do = \"add on 1\"; },\n"                                         \
    "         { on = \"every 0.001\"; when = \"on > 0\"; do = \"score 1\"; });"

enum { SECOND = 30, STALL_MS = 400 };

static bool has_scored(const struct pty *pty, const void *score) {
    return pty_shows(pty, "Score: ") && arcade_shown_score(pty) >= *(const int *)score;
}

static void let_ticks_pass(struct pty *pty, int ticks) {
    pty_wait_until(pty, has_scored, &(int){arcade_shown_score(pty) + ticks}, "the clock");
}

static struct pty *set_off(const char *level, const char *config, const char *keys) {
    struct pty *pty = arcade_start(level, config);
    pty_type(pty, keys);
    return pty;
}

static int ticks_to_exit(struct pty *pty) {
    pty_wait_for(pty, "Level cleared");
    int ticks = arcade_shown_score(pty);
    pty_close(pty);
    return ticks;
}

START_TEST(a_level_is_centred_over_its_status_with_walls_unlike_roads) {
    struct pty *pty = arcade_start("######\n#@.*>#\n######\n---\nlives = 7; name = \"Cell\"", NULL);
    struct point row = pty_find(pty, "#@.*>#", 0);
    ck_assert(row.x == 37 && row.y == 11);
    ck_assert(pty_cell(pty, row).reverse);
    ck_assert(point_equal(pty->screen->cursor, point_step(row, DIRECTION_RIGHT)));
    assert_contains(pty->screen->lines[0], "Reach the exit");
    assert_contains(pty->screen->lines[22], "Score: 0  Lives: 7  Energy: 100");
    assert_contains(pty->screen->lines[22], "Cell");
    pty_type(pty, TYPE_RIGHT "6l");
    pty_wait_for(pty, "Level cleared");
    ck_assert_int_eq(arcade_shown_score(pty), 60);
    assert_not_shown(pty, "give up");
    pty_close(pty);
}
END_TEST

START_TEST(a_level_without_an_exit_does_not_ask_for_one) {
    struct pty *pty =
        arcade_start("@\n---\nrules = ({ on = \"after 9000\"; do = \"win\"; })", NULL);
    ck_assert_str_eq(pty->screen->lines[0], "");
    pty_close(pty);
}
END_TEST

START_TEST(enemies_move_and_hurt_while_the_player_does_nothing_until_the_game_is_over) {
    struct pty *pty = arcade_start(
        "@ A .\n---\nlives = 1; marks = { A = { moves = \"chase\"; damage = 100; }; }", NULL);
    pty_wait_for(pty, "Game over");
    assert_shows(pty, "Lives: 0");
    pty_type(pty, TYPE_ENTER);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_press_steps_at_once_and_the_next_a_tick_later) {
    ck_assert_int_eq(ticks_to_exit(set_off("@a >" STOPWATCH, NULL, "lll")), 2);
}
END_TEST

START_TEST(at_most_two_presses_wait) {
    struct pty *pty = arcade_start("#@          >" COUNTING_TICKS, NULL);
    pty_type(pty, "llllllll");
    let_ticks_pass(pty, 10);
    assert_shows(pty, "#   @ ");
    pty_close(pty);
}
END_TEST

START_TEST(a_run_or_a_glide_covers_fifteen_cells_a_second_even_with_the_key_held) {
    static const char track[] = "@a         >" STOPWATCH;
    struct pty *runners[] = {set_off(track, NULL, "L"), set_off(track, NULL, "LLLLLL"),
                             set_off(track, "glide = true", "lll")};
    for (int i = 0; i < COUNT_OF(runners); i++)
        ck_assert_int_eq(ticks_to_exit(runners[i]), 20);
}
END_TEST

START_TEST(a_run_ends_at_a_wall_or_with_another_key) {
    struct pty *pty = arcade_start("%@    #\n>" COUNTING_TICKS, NULL);
    pty_type(pty, "L.");
    let_ticks_pass(pty, 6);
    assert_shows(pty, "% @   #");
    pty_type(pty, "Lh");
    let_ticks_pass(pty, 6);
    assert_shows(pty, "% @   #");
    pty_type(pty, "L");
    pty_wait_for(pty, "%    @#");
    pty_close(pty);
}
END_TEST

START_TEST(a_glider_takes_a_turn_at_the_next_opening) {
    ck_assert_int_eq(
        ticks_to_exit(set_off("@a       \n##### ###\n#####>###" STOPWATCH, "glide = true", "lj")),
        12);
}
END_TEST

static void pause_game(struct pty *pty) { pty_type(pty, "p"); }
static void open_help(struct pty *pty) { pty_type(pty, "?"); }
static void shrink(struct pty *pty) { pty_resize(pty, 40, 10); }
static void enlarge(struct pty *pty) { pty_resize(pty, 80, 24); }

static void resume(struct pty *pty) { job_continue(&pty->job, true); }

/* Only an upper bound, which a slow machine cannot break. */
START_TEST(the_clock_stops_for_a_pause_help_a_small_window_or_a_suspend_and_does_not_catch_up) {
    static void (*const stalls[][2])(struct pty *) = {
        {pause_game, pause_game}, {open_help, open_help}, {shrink, enlarge}, {pty_suspend, resume}};
    struct pty *games[COUNT_OF(stalls)];
    int64_t ran_ns[COUNT_OF(stalls)];
    int ticks[COUNT_OF(stalls)];
    for (int i = 0; i < COUNT_OF(stalls); i++) {
        int64_t start = clock_now_ns();
        games[i] = arcade_start("@ >" COUNTING_TICKS, NULL);
        ticks[i] = arcade_shown_score(games[i]);
        stalls[i][0](games[i]);
        ran_ns[i] = clock_now_ns() - start;
    }
    nanosleep(&(struct timespec){.tv_nsec = STALL_MS * NS_PER_MS}, NULL);
    for (int i = 0; i < COUNT_OF(stalls); i++) {
        struct pty *pty = games[i];
        size_t sent = pty->output.length;
        pty_settle(pty);
        ck_assert_uint_eq(pty->output.length, sent);
        int64_t start = clock_now_ns();
        stalls[i][1](pty);
        pty_wait_until(pty, has_scored, &(int){ticks[i] + 3}, "the clock to go on");
        ran_ns[i] += clock_now_ns() - start;
        ck_assert_int_le(arcade_shown_score(pty), ran_ns[i] * SECOND / NS_PER_SECOND + 2);
        pty_close(pty);
    }
}
END_TEST

START_TEST(without_real_time_only_a_step_or_a_rest_moves_the_enemies_and_only_they_are_sent) {
    struct pty *pty = arcade_start("%A     %\n%@    .%", "real_time = false");
    pty_type(pty, "l..");
    assert_shows(pty, "%   A  %");
    size_t sent = pty->output.length;
    pty_type(pty, ".");
    assert_shows(pty, "%    A %");
    ck_assert_uint_lt(pty->output.length - sent, 60);
    pty_type(pty, "j");
    assert_shows(pty, "%    A %");
    assert_contains(pty->screen->lines[0], "in the way");
    pty_close(pty);
}
END_TEST

START_TEST(escape_and_quit_both_end_the_game_and_keep_the_score) {
    static const char *const ways[][2] = {{"l" TYPE_ESCAPE, "1.      10"}, {"hQ", "1.      50"}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct pty *pty = arcade_start("*@.", NULL);
        pty_type(pty, ways[i][0]);
        ck_assert_int_eq(pty_wait_for_exit(pty), 0);
        pty_close(pty);
        assert_scores_list(ways[i][1]);
    }
    assert_scores_list("Your level: trial\n");
}
END_TEST

START_TEST(keys_and_colours_are_configurable) {
    struct pty *pty = arcade_start("@.. .", "keys = { right = \"d\"; pause = \"x\"; };"
                                            "colors = { dot = 99; };");
    ck_assert_int_eq(pty_cell(pty, pty_find(pty, "..", 1)).fg, 99);
    pty_type(pty, "lp");
    assert_not_shown(pty, "Paused");
    assert_shows(pty, "x pause");
    pty_type(pty, "dx");
    assert_shows(pty, "Paused");
    ck_assert_int_eq(arcade_shown_score(pty), 10);
    pty_close(pty);
}
END_TEST

START_TEST(the_texts_of_a_level_are_shown_as_text) {
    struct pty *pty = arcade_start("@ .\n---\nname = \"%n%s\";\n"
                                   "rules = ({ on = \"start\"; do = \"say 5%s \\x1b[31mred\"; })",
                                   NULL);
    assert_shows(pty, "%n%s");
    assert_contains(pty->screen->lines[0], "5%s");
    assert_contains(pty->screen->lines[0], "[31mred");
    pty_close(pty);
}
END_TEST

START_TEST(a_message_is_drawn_even_when_nothing_else_changes) {
    struct pty *pty =
        arcade_start("@ .\n---\nrules = ({ on = \"after 1.2\"; do = \"say Later\"; })", NULL);
    pty_wait_for(pty, "Later");
    pty_close(pty);
}
END_TEST

START_TEST(auto_drive_clears_a_level_and_its_score_says_so) {
    struct pty *pty = arcade_start("@ .", NULL);
    pty_type(pty, "a");
    pty_wait_for(pty, "Level cleared");
    pty_close(pty);
    assert_scores_list("auto-drive");
}
END_TEST

START_TEST(simulate_says_whether_a_level_is_won_lost_or_stuck_and_keeps_no_score) {
    static const char *const cases[][2] = {
        {"@.*", "\n5\twon\t60\t"},
        {"@   .\n---\nrules = ({ on = \"every 0.1\"; do = \"lose\"; })", "\n5\tlost\t0\t"},
        {"@D.\n---\nmarks = { D = { is = \"door\"; }; }", "\n5\tstuck\t0\t"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        home_write("trial.level", cases[i][0]);
        assert_prints(PROGRAM_RUN("simulate", "--level=trial.level", "--seed=5"), cases[i][1]);
    }
    assert_scores_list("There are no high scores yet.");
}
END_TEST

START_TEST(a_broken_level_or_another_mode_is_refused) {
    home_write("trial.level", "@.\n.!");
    assert_refuses(PROGRAM_RUN("simulate", "--level=trial.level"), "trial.level:2:2: ");
    assert_refuses(PROGRAM_RUN("simulate", "--level=trial.level", "--mode=classic"), "--level");
}
END_TEST

START_TEST(a_levels_own_numbers_are_on_the_status_row_and_count_down_by_themselves) {
    struct pty *pty = arcade_start(
        "@..\n---\nname = \"Cell\"; status = { left = \"100%s\"; dots = \"Dots\"; };\n"
        "rules = ({ on = \"start\"; do = \"add left 3\"; },\n"
        "         { on = \"every 0.1\"; when = \"left > 0\"; do = \"add left -1\"; });",
        NULL);
    pty_wait_for(pty, "Energy: 100 ||||||||||  100%s: 0  Dots: 2");
    pty_type(pty, "l");
    pty_wait_for(pty, "Dots: 1");
    assert_contains(pty->screen->lines[22], "Cell");
    pty_close(pty);

    pty = arcade_start("@.\n---\nstatus = { dots = \"ああああああああああああああああああああ\"; "
                       "lives = \"Lives to spare\"; };",
                       NULL);
    assert_contains(pty->screen->lines[22],
                    "Energy: 100  ああああああああああああ: 1  Lives to spare: 3");
    assert_contains(pty->screen->lines[23], "help");
    pty_close(pty);
}
END_TEST

START_TEST(a_mark_has_its_own_name_and_colour_and_a_timer_counts_down_on_the_status_row) {
    struct pty *pty =
        arcade_start("#@cpk>#\n---\npace = \"turns\"; status = { fuse = \"Fuse\"; };\n"
                     "marks = { c = { is = \"crate\"; }; p = { is = \"plate\"; };\n"
                     "  k = { is = \"item\"; name = \"Brass %s key\"; color = \"orange\"; }; };\n"
                     "rules = ({ on = \"cover p\"; do = \"timer fuse 9\"; });",
                     "colors = { type_fire = 99; };");
    struct screen_cell key = pty_cell(pty, pty_find(pty, "k>#", 0));
    ck_assert(key.fg == 99 && key.bold);
    pty_type(pty, "l.l");
    assert_shows(pty, "# @0k>#");
    assert_shows(pty, "The crate will not go that way.");
    assert_shows(pty, "Fuse: 8");
    pty_type(pty, "?");
    ck_assert_int_eq(pty_cell(pty, pty_find(pty, "k Brass %s key", 0)).fg, 99);
    assert_shows(pty, "0 Crate on a plate");
    pty_type(pty, TYPE_ESCAPE "/");
    assert_shows(pty, "Brass %s key k");
    pty_close(pty);
}
END_TEST

START_TEST(the_help_leaves_out_the_keys_for_creatures) {
    struct pty *pty = arcade_start("@.", NULL);
    pty_type(pty, "?" TYPE_END);
    assert_shows(pty, "Go to the end");
    assert_not_shown(pty, "Search the dex");
    assert_not_shown(pty, "Review the battle");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE(
        "arcade play", a_level_is_centred_over_its_status_with_walls_unlike_roads,
        a_level_without_an_exit_does_not_ask_for_one,
        enemies_move_and_hurt_while_the_player_does_nothing_until_the_game_is_over,
        a_press_steps_at_once_and_the_next_a_tick_later, at_most_two_presses_wait,
        a_run_or_a_glide_covers_fifteen_cells_a_second_even_with_the_key_held,
        a_run_ends_at_a_wall_or_with_another_key, a_glider_takes_a_turn_at_the_next_opening,
        the_clock_stops_for_a_pause_help_a_small_window_or_a_suspend_and_does_not_catch_up,
        without_real_time_only_a_step_or_a_rest_moves_the_enemies_and_only_they_are_sent,
        escape_and_quit_both_end_the_game_and_keep_the_score, keys_and_colours_are_configurable,
        the_texts_of_a_level_are_shown_as_text, a_message_is_drawn_even_when_nothing_else_changes,
        auto_drive_clears_a_level_and_its_score_says_so,
        simulate_says_whether_a_level_is_won_lost_or_stuck_and_keeps_no_score,
        a_broken_level_or_another_mode_is_refused,
        a_levels_own_numbers_are_on_the_status_row_and_count_down_by_themselves,
        a_mark_has_its_own_name_and_colour_and_a_timer_counts_down_on_the_status_row,
        the_help_leaves_out_the_keys_for_creatures);
}

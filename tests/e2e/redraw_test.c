/* redraw_test.c - Ctrl-L after another program has written on the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/battles.h"
#include "tests/support/home.h"
#include "tests/support/pty.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include <unistd.h>

#define TYPE_CTRL_L "\014"

/* It also leaves the terminal in reverse, and drawing lines for letters. */
static void scribble(struct pty *pty) {
    static const char stray[] = "\033[2;1HBroadcast message\033[J\033[7m\033(0";
    ck_assert_int_eq(write(pty->slave, stray, strlen(stray)), (int)strlen(stray));
    pty_wait_for(pty, "Broadcast message");
}

static void assert_redraws(struct pty *pty, const char *key) {
    static struct screen_image before;
    before = *pty->screen;
    scribble(pty);
    pty_type(pty, key);
    ck_assert_str_eq(pty->screen->text, before.text);
    ck_assert_int_eq(pty->screen->cells[0][0].reverse, before.cells[0][0].reverse);
}

static void assert_redraws_after_each(struct pty *pty, const char *const *keys) {
    for (; *keys; keys++) {
        pty_type(pty, *keys);
        assert_redraws(pty, TYPE_CTRL_L);
    }
    pty_close(pty);
}

START_TEST(every_kind_of_screen_is_drawn_again_and_nothing_else_happens) {
    assert_redraws_after_each(pty_start((struct launch){0}),
                              WORDS(TYPE_END, TYPE_ENTER "12", TYPE_ESCAPE "?"));
    assert_redraws_after_each(PTY_START("--mode=classic", "--seed=1", "--record=a.run"),
                              WORDS(">", "t"));
    assert_redraws_after_each(PTY_START("replay", "a.run"), WORDS(TYPE_END));
    assert_redraws_after_each(PTY_START("--mode=arcade", "--seed=1"), WORDS("p"));
    assert_redraws_after_each(PTY_START("--mode=adventure", "--seed=1"),
                              WORDS("l", "1", "x", TYPE_ESCAPE "p1"));
}
END_TEST

START_TEST(a_screen_that_any_key_would_close_stays) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 50, MOVE_SWIFT));
    battles_meet(play, CREATURE(MAGIKARP, 2, MOVE_SPLASH));
    struct pty *pty = battles_show(play);
    pty_type(pty, "1");
    pty_wait_for(pty, "You win!");
    assert_redraws(pty, TYPE_CTRL_L);
    pty_resize(pty, 40, 10);
    assert_redraws(pty, TYPE_CTRL_L);
    pty_close(pty);
}
END_TEST

START_TEST(a_classic_battle_is_drawn_again_by_a_key_of_the_players_choice) {
    runs_move_home();
    home_write(".config/pokeroguec.cfg", "keys = { redraw = \"ctrl-r\"; };");
    struct play *play = runs_start(MODE_CLASSIC, 1, "a.run");
    while (play->game.phase != PHASE_FACE_OFF)
        runs_play(play, 1, NULL);
    play_end(play);
    struct pty *pty = PTY_START("--continue=a.run");
    assert_shows(pty, "wants to battle!");
    assert_redraws(pty, "\022");
    pty_close(pty);
}
END_TEST

START_TEST(a_config_that_has_its_own_use_for_the_key_keeps_it_without_a_word) {
    home_write(".config/pokeroguec.cfg", "keys = { trainer_list = \"ctrl-l\"; };");
    struct pty *pty = PTY_START("--mode=classic", "--seed=1");
    assert_not_shown(pty, "Config:");
    pty_type(pty, TYPE_CTRL_L);
    assert_shows(pty, "Trainers on this map");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("redraw", every_kind_of_screen_is_drawn_again_and_nothing_else_happens,
                 a_screen_that_any_key_would_close_stays,
                 a_classic_battle_is_drawn_again_by_a_key_of_the_players_choice,
                 a_config_that_has_its_own_use_for_the_key_keeps_it_without_a_word);
}

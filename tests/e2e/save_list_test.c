/* save_list_test.c - the title menu's Saves and Continue, and what they say about files. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/home.h"
#include "tests/support/runs.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"
#include <stdio.h>
#include <unistd.h>

/* None has a clock, so the name that sorts last is the latest if their dates agree. */
static void give_save(const char *path, struct creature lead, int badges) {
    struct play *play = battles_adventure(lead);
    battles_add_member(play, CREATURE(ONIX, 12, MOVE_TACKLE));
    play->game.adventure.player.badges = (uint8_t)((1 << badges) - 1);
    home_write(SAVES "notes", "");
    battles_save(play, path);
}

static void give_two_saves(void) {
    give_save(SAVES "a.run", CREATURE(PIKACHU, 30, MOVE_GROWL), 3);
    give_save(SAVES "b.run", CREATURE(EEVEE, 7, MOVE_GROWL), 0);
}

static struct pty *open_list(void) {
    struct pty *pty = pty_start((struct launch){0});
    menu_choose(pty, "Saves");
    return pty;
}

static void cut_end(const char *path, size_t bytes) {
    struct bytes run = runs_read(path);
    runs_write(path, run.data, run.length - bytes);
    bytes_free(&run);
}

START_TEST(an_empty_list_says_so) {
    struct pty *pty = open_list();
    pty_type(pty, TYPE_ENTER TYPE_DOWN TYPE_ENTER);
    assert_shows(pty, "There are no saves.");
    pty_close(pty);
}
END_TEST

START_TEST(any_run_in_the_list_can_be_continued) {
    give_two_saves();
    struct pty *pty = open_list();
    int y = pty_find(pty, "Pikachu 30, Onix 12", 1).y - 1;
    assert_contains(pty->screen->lines[y], "Unfinished      Casual        3         1");
    ck_assert_int_lt(pty_find(pty, "Eevee 7", 1).y, y);
    pty_type(pty, TYPE_DOWN);
    ck_assert_int_eq(pty->screen->cursor.y, y);
    assert_shows(pty, "saves/a.run");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_contains(pty->screen->lines[22], "Pikachu");
    pty_close(pty);
}
END_TEST

START_TEST(watching_leads_back_to_the_same_line_and_changes_nothing) {
    give_two_saves();
    struct bytes before = runs_read(SAVES "a.run");
    struct pty *pty = open_list();
    pty_type(pty, TYPE_DOWN TYPE_ENTER "2" TYPE_END);
    assert_shows(pty, "The end");
    assert_shows(pty, "Escape back");
    assert_contains(pty->screen->lines[22], "Pikachu");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "saves/a.run");
    runs_assert_bytes(SAVES "a.run", before.data, before.length);
    pty_type(pty, TYPE_UP TYPE_ENTER "42" TYPE_ENTER TYPE_ESCAPE);
    assert_shows(pty, "Pikachu Lv 30");
    pty_type(pty, TYPE_HOME TYPE_ENTER "p");
    assert_shows(pty, "Party");
    pty_close(pty);
    bytes_free(&before);
}
END_TEST

START_TEST(deleting_asks_first_and_continue_follows) {
    give_two_saves();
    struct pty *pty = open_list();
    pty_type(pty, TYPE_ENTER "4" TYPE_ENTER TYPE_ENTER "4222");
    assert_shows(pty, "Delete this save for good?");
    ck_assert(file_exists(SAVES "b.run"));
    pty_type(pty, TYPE_ENTER);
    assert_not_shown(pty, "Eevee");
    ck_assert(!file_exists(SAVES "b.run") && file_exists(SAVES "a.run"));
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "Pikachu Lv 30");
    pty_type(pty, TYPE_ENTER TYPE_ENTER "42" TYPE_ENTER);
    assert_shows(pty, "There are no saves.");
    pty_close(pty);
}
END_TEST

START_TEST(a_run_that_is_being_played_is_not_deleted) {
    give_two_saves();
    struct pty *player = PTY_START("--continue");
    struct pty *pty = open_list();
    pty_type(pty, TYPE_ENTER "42" TYPE_ENTER);
    assert_shows(pty, "Another pokeroguec is playing");
    ck_assert(file_exists(SAVES "b.run"));
    pty_close(pty);
    pty_close(player);
}
END_TEST

START_TEST(a_long_list_scrolls) {
    give_two_saves();
    for (int i = 0; i < 30; i++) {
        char path[sizeof SAVES "empty-00.run"];
        snprintf(path, sizeof path, SAVES "empty-%02d.run", i);
        home_write(path, "");
    }
    struct pty *pty = open_list();
    assert_shows(pty, "Damaged");
    assert_shows(pty, "↓ more");
    pty_type(pty, TYPE_END);
    assert_shows(pty, "↑ more");
    assert_shows(pty, "Pikachu 30");
    pty_close(pty);
}
END_TEST

START_TEST(continue_tells_of_all_that_it_passed_over_or_dropped_even_in_a_battle) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_GROWL));
    battles_meet(play, CREATURE(MAGIKARP, 2, MOVE_SPLASH));
    home_write(SAVES "notes", "");
    battles_save(play, SAVES "a.run");
    struct pty *pty = PTY_START("--continue");
    pty_type(pty, "11");
    pty_close(pty);
    cut_end(SAVES "a.run", 2);
    home_write(SAVES "z.run", "");

    pty = pty_start((struct launch){0});
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Magikarp");
    assert_shows(pty, " whole");
    pty_type(pty, "M");
    assert_shows(pty, "A damaged save was passed over");
    assert_shows(pty, "The save was cut short");
    pty_close(pty);
}
END_TEST

START_TEST(continue_explains_a_save_that_it_cannot_open) {
    home_write(SAVES "a.run", "rubbish");
    struct pty *pty = pty_start((struct launch){0});
    assert_shows(pty, "Your newest save cannot be opened");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "There is a problem with this file");
    pty_close(pty);
}
END_TEST

START_TEST(the_log_reads_the_same_after_continue) {
    battles_hurry();
    static struct screen_image before;
    struct pty *pty = PTY_START("--mode=adventure", "--seed=1");
    pty_type(pty, "1a");
    pty_wait_for(pty, " used ");
    pty_type(pty, " M");
    assert_shows(pty, "Messages");
    before = *pty->screen;
    pty_close(pty);

    pty = pty_start((struct launch){0});
    pty_type(pty, TYPE_ENTER "M");
    ck_assert_str_eq(pty->screen->text, before.text);
    pty_close(pty);
}
END_TEST

START_TEST(a_save_that_is_removed_in_play_is_written_again_with_a_word) {
    give_two_saves();
    struct pty *pty = PTY_START("--continue");
    ck_assert_int_eq(unlink(SAVES "b.run"), 0);
    pty_type(pty, ".");
    pty_wait_for(pty, "is written again");
    pty_close(pty);
    ck_assert(file_exists(SAVES "b.run"));
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE(
        "save list", an_empty_list_says_so, any_run_in_the_list_can_be_continued,
        watching_leads_back_to_the_same_line_and_changes_nothing,
        deleting_asks_first_and_continue_follows, a_run_that_is_being_played_is_not_deleted,
        a_long_list_scrolls, continue_tells_of_all_that_it_passed_over_or_dropped_even_in_a_battle,
        continue_explains_a_save_that_it_cannot_open, the_log_reads_the_same_after_continue,
        a_save_that_is_removed_in_play_is_written_again_with_a_word);
}

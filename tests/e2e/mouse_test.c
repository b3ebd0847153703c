/* mouse_test.c - clicks and the wheel. That reporting ends is part of pty_assert_restored. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/draft.h"
#include "game/adventure/encounters.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/classic_pty.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

#include <signal.h>
#include <stdio.h>

enum { LAST_X10_COLUMN = 223 };

#define BE_SURE "Click again or press Enter if you are sure."

/* Beside the first click, so that it is no double click. */
static void click_again_on(struct pty *pty, const char *text) {
    pty_click(pty, PTY_LEFT, point_step(pty_find(pty, text, 0), DIRECTION_RIGHT));
}

static bool cursor_is_at(const struct pty *pty, const void *at) {
    return point_equal(pty->screen->cursor, *(const struct point *)at);
}

static struct play *given_adventure(void) {
    return battles_adventure(CREATURE(CHARMANDER, 30, MOVE_GROWL, MOVE_EMBER));
}

START_TEST(rows_and_hints_are_clicked_at_any_column) {
    struct pty *pty =
        pty_start((struct launch){.arguments = WORDS("--seed=1"), .columns = SCREEN_COLUMNS_MAX});
    ck_assert_int_gt(pty_find(pty, "Q quit", 0).x, LAST_X10_COLUMN);
    pty_click_on(pty, "Q quit");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);

    pty = PTY_START("--seed=1");
    pty_click_on(pty, "Classic");
    ck_assert(classic_shows_map(pty));
    pty_close(pty);
}
END_TEST

START_TEST(a_click_that_closes_the_last_screen_ends_the_program) {
    struct pty *pty = arcade_start("@ .", NULL);
    pty_click_on(pty, "give up");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}
END_TEST

START_TEST(the_wheel_and_the_markers_scroll_the_trainer_list) {
    struct pty *pty = classic_start(1, 40);
    pty_click_on(pty, "t trainers");
    assert_not_shown(pty, "↑ more");
    pty_wheel(pty, 1);
    assert_shows(pty, "↑ more");
    pty_wheel(pty, -1);
    assert_not_shown(pty, "↑ more");
    pty_click_on(pty, "↓ more");
    assert_not_shown(pty, "↓ more");
    pty_click_on(pty, "Escape back");
    ck_assert(classic_shows_map(pty));
    pty_close(pty);
}
END_TEST

static void assert_mouse_moves_nobody(struct pty *pty) {
    static const enum pty_button buttons[] = {PTY_LEFT, PTY_RIGHT, PTY_WHEEL_UP, PTY_WHEEL_DOWN};
    static char before[sizeof pty->screen->text];
    snprintf(before, sizeof before, "%s", strchr(pty->screen->text, '\n'));
    for (int i = 0; i < COUNT_OF(buttons); i++)
        pty_click(pty, buttons[i], point_step(pty->screen->cursor, DIRECTION_RIGHT));
    pty_click_on(pty, "? help");
    pty_click_on(pty, "Rest for a turn");
    pty_click_on(pty, "do it");
    assert_shows(pty, "only a key takes a turn");
    ck_assert_str_eq(strchr(pty->screen->text, '\n'), before);
    pty_close(pty);
}

START_TEST(the_mouse_spends_no_turn_in_classic_or_the_arcade) {
    assert_mouse_moves_nobody(classic_start(1, 10));
    assert_mouse_moves_nobody(
        arcade_start("#########\n#@ . . A#\n#########\n", "real_time = false;"));
}
END_TEST

START_TEST(on_an_adventures_map_the_left_button_travels_and_the_right_looks) {
    struct play *play = given_adventure();
    expedition_stand_on(&play->game, TERRAIN_CENTER);
    struct pty *pty = battles_show(play);
    struct point door = pty->screen->cursor;
    pty_type(pty, "jjhh");
    struct point away = pty->screen->cursor;
    ck_assert(!point_equal(away, door));
    pty_click(pty, PTY_RIGHT, door);
    assert_contains(pty->screen->lines[0], "Center");
    pty_click_on(pty, "Escape back");
    ck_assert(cursor_is_at(pty, &away));
    pty_click(pty, PTY_LEFT, door);
    pty_wait_until(pty, cursor_is_at, &door, "the walk to end");
    pty_close(pty);

    pty = battles_resume();
    pty_click(pty, PTY_LEFT, door);
    assert_shows(pty, "< leave");
    pty_close(pty);
}
END_TEST

START_TEST(the_world_map_tells_of_a_gym_at_one_click_and_travels_at_the_next) {
    struct pty *pty = battles_show(given_adventure());
    pty_type(pty, "m");
    struct point goal = pty->screen->cursor;
    pty_click(pty, PTY_LEFT, pty_find(pty, "@", 2));
    ck_assert(!cursor_is_at(pty, &goal));
    pty_click(pty, PTY_LEFT, goal);
    ck_assert(cursor_is_at(pty, &goal));
    pty_click(pty, PTY_LEFT, goal);
    assert_not_shown(pty, "World map");
    pty_close(pty);
}
END_TEST

START_TEST(the_right_button_shows_a_move_and_the_left_uses_it) {
    struct play *play = given_adventure();
    battles_meet(play, CREATURE(CATERPIE, 2, MOVE_TACKLE));
    struct pty *pty = battles_show(play);
    pty_click(pty, PTY_RIGHT, pty_find(pty, "Ember", 0));
    assert_shows(pty, "> 2  Ember");
    pty_wheel(pty, -1);
    assert_shows(pty, "> 1  Growl");
    pty_click_on(pty, "2  Ember");
    pty_wait_for(pty, "You win!");
    pty_click(pty, PTY_LEFT, (struct point){0, 0});
    assert_not_shown(pty, "You win!");
    pty_close(pty);
}
END_TEST

START_TEST(a_card_asks_as_its_key_would_and_a_double_click_is_no_answer) {
    struct play *play = given_adventure();
    draft_open_now(&play->game, DRAFT_PLAIN, CHARM_EGGSHELL, NULL);
    struct pty *pty = battles_show(play);
    struct point card = pty_find(pty, "Eggshell", 0);
    char twice[64];
    snprintf(twice, sizeof twice, "\033[<0;%d;%dM\033[<0;%d;%dM", card.x + 1, card.y + 2,
             card.x + 1, card.y + 2);
    pty_type(pty, twice);
    assert_shows(pty, BE_SURE);
    pty_click_on(pty, "Eggshell");
    ck_assert_int_eq(battles_saved_by(pty).player.charms.count, 1);
}
END_TEST

START_TEST(a_line_with_details_takes_two_clicks_and_a_popup_hides_what_is_below) {
    struct play *play = given_adventure();
    battles_add_member(play, CREATURE(RATTATA, 9, MOVE_TACKLE));
    struct pty *pty = battles_show(play);
    pty_type(pty, "p");
    pty_click_on(pty, "Rattata");
    assert_shows(pty, "Tackle");
    assert_not_shown(pty, "Lead the party");
    click_again_on(pty, "Rattata");
    pty_click_on(pty, "Charmander");
    pty_click_on(pty, "Lead the party");
    ck_assert_int_eq(battles_saved_by(pty).player.party[0].species, SPECIES_RATTATA);
}
END_TEST

START_TEST(an_encounters_member_is_chosen_by_clicking) {
    struct play *play = given_adventure();
    battles_add_member(play, CREATURE(RATTATA, 9, MOVE_TACKLE));
    play->game.adventure.pending =
        (struct pending){.encounter = ENCOUNTER_TRADER, .resume_phase = PHASE_WALK};
    play->game.phase = PHASE_ENCOUNTER;
    struct pty *pty = battles_show(play);
    pty_click_on(pty, "Charmander");
    assert_shows(pty, "> Charmander");
    click_again_on(pty, "> Charmander");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[0].species, SPECIES_RATTATA);
    ck_assert_int_ne(saved.player.party[1].species, SPECIES_CHARMANDER);
}
END_TEST

START_TEST(a_click_that_is_typed_ahead_meets_the_screen_that_the_keys_led_to) {
    struct pty *pty = classic_start(1, 10);
    pty_type(pty, "t\033[<0;1;24M");
    ck_assert(classic_shows_map(pty));
    pty_close(pty);
}
END_TEST

START_TEST(reporting_is_off_while_the_game_is_stopped_and_after_a_crash) {
    struct pty *pty = classic_start(1, 0);
    ck_assert(pty->screen->reports_mouse && pty->screen->wide_mouse);
    pty_suspend(pty);
    job_continue(&pty->job, true);
    pty_wait_for(pty, "Seed: 1");
    ck_assert(pty->screen->reports_mouse && pty->screen->wide_mouse);
    pty_signal(pty, SIGUSR1);
    pty_wait_for_exit(pty);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(the_config_can_leave_the_mouse_to_the_terminal) {
    struct pty *pty = pty_start((struct launch){.arguments = ALONE, .config = "mouse = false;"});
    ck_assert(!pty->screen->reports_mouse);
    pty_click_on(pty, "t trainers");
    ck_assert(classic_shows_map(pty));
    pty_close(pty);
}
END_TEST

START_TEST(a_pane_of_a_large_window_opens_its_page) {
    struct pty *pty = battles_show(given_adventure());
    pty_resize(pty, 160, 45);
    pty_click_on(pty, " Bag ");
    assert_not_shown(pty, "p party");
    assert_shows(pty, "Escape back");
    pty_type(pty, TYPE_ESCAPE);
    pty_click_on(pty, " Party ");
    assert_shows(pty, "Ember");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("mouse", rows_and_hints_are_clicked_at_any_column,
                 a_click_that_closes_the_last_screen_ends_the_program,
                 the_wheel_and_the_markers_scroll_the_trainer_list,
                 the_mouse_spends_no_turn_in_classic_or_the_arcade,
                 on_an_adventures_map_the_left_button_travels_and_the_right_looks,
                 the_world_map_tells_of_a_gym_at_one_click_and_travels_at_the_next,
                 the_right_button_shows_a_move_and_the_left_uses_it,
                 a_card_asks_as_its_key_would_and_a_double_click_is_no_answer,
                 a_line_with_details_takes_two_clicks_and_a_popup_hides_what_is_below,
                 an_encounters_member_is_chosen_by_clicking,
                 a_click_that_is_typed_ahead_meets_the_screen_that_the_keys_led_to,
                 reporting_is_off_while_the_game_is_stopped_and_after_a_crash,
                 the_config_can_leave_the_mouse_to_the_terminal,
                 a_pane_of_a_large_window_opens_its_page);
}

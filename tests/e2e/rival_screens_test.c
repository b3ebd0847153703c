/* rival_screens_test.c - what the screens tell of the rival, and of the price of time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/race.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

static struct play *given_race(struct creature lead) {
    struct play *play = battles_adventure(lead);
    play->game.setup.difficulty = DIFFICULTY_ROGUE;
    return play;
}

START_TEST(the_rival_is_introduced_and_is_too_busy_for_a_battle_at_home) {
    struct pty *pty = PTY_START("--mode=adventure", "--seed=1");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Your rival Corvin (r) takes");
    pty_type(pty, "t");
    assert_contains(pty->screen->lines[2], "too busy to battle");
    pty_close(pty);
}
END_TEST

START_TEST(the_world_map_shows_where_the_rival_is_and_with_how_many_badges) {
    struct play *play = given_race(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    play->game.adventure.rival.self.map = (struct point){1, 0};
    play->game.adventure.rival.self.badges = 3;
    struct pty *pty = battles_show(play);
    pty_type(pty, "m");
    assert_shows(pty, "@:r");
    assert_shows(pty, "Corvin has 2 badges, and is about");
    pty_close(pty);
}
END_TEST

START_TEST(a_center_names_its_price_and_heals_only_when_asked) {
    struct play *play = given_race(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    play->game.adventure.player.party[0].hp = 7;
    expedition_stand_on(&play->game, TERRAIN_CENTER);
    struct pty *pty = battles_show(play);
    pty_type(pty, ">");
    assert_shows(pty, " 7/");
    menu_choose(pty, "Heal (takes ");
    assert_shows(pty, "Your party is fully healed.");
    ck_assert_int_eq(battles_saved_by(pty).rival.time, HEALING_STEPS - RIVAL_TIME_MAX);
}
END_TEST

START_TEST(neither_the_list_of_flights_nor_a_trip_flies_before_naming_the_price) {
    struct play *play = given_race(CREATURE(PIDGEY, 5, MOVE_GUST));
    for (int site = 0; site < SITE_COUNT; site++)
        play->game.adventure.sites[site] = (struct point){2, site};
    expedition_go_to_map(&play->game, (struct point){-4, 0});
    expedition_clear_map(&play->game);
    struct pty *pty = battles_show(play);
    pty_type(pty, "f");
    assert_shows(pty, "Fly (takes ");
    pty_type(pty, TYPE_ESCAPE "_1");
    assert_shows(pty, "Walk all the way (about 320 steps");
    assert_shows(pty, "Fly (takes ");
    ck_assert_int_eq(battles_saved_by(pty).player.map.x, -4);
}
END_TEST

START_TEST(in_a_race_a_hint_stays_on_show_but_does_not_stop_a_trip) {
    struct play *play = given_race(CREATURE(SQUIRTLE, 30, MOVE_WATER_GUN));
    struct adventure *adventure = &play->game.adventure;
    adventure->hints_given = ((1 << HINT_COUNT) - 1) & ~(1 << HINT_SURFING);
    adventure->steps = 19;
    adventure->rival.time = -RIVAL_TIME_MAX;
    struct pty *pty = battles_show(play);
    pty_type(pty, "_1");
    pty_wait_for(pty, "to travel on");
    assert_shows(pty, "you can cross water");
    ck_assert_int_eq(battles_saved_by(pty).map_index, 1);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("rival screens", in_a_race_a_hint_stays_on_show_but_does_not_stop_a_trip,
                 the_rival_is_introduced_and_is_too_busy_for_a_battle_at_home,
                 the_world_map_shows_where_the_rival_is_and_with_how_many_badges,
                 a_center_names_its_price_and_heals_only_when_asked,
                 neither_the_list_of_flights_nor_a_trip_flies_before_naming_the_price);
}

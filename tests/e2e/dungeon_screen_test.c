/* dungeon_screen_test.c - the screen of a gym or a landmark, and travel inside it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/landmarks.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "tests/support/battles.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

enum { TWO_BADGES = 3 };

static struct pty *given_gym(struct creature lead) {
    struct play *play = battles_adventure(lead);
    expedition_go_to_map(&play->game, play->game.adventure.sites[0]);
    expedition_clear_map(&play->game);
    expedition_stand_on(&play->game, TERRAIN_GYM);
    struct pty *pty = battles_show(play);
    pty_type(pty, ">");
    return pty;
}

START_TEST(a_gym_names_its_shortcut_and_travel_stops_once_before_a_trainer) {
    struct pty *pty = given_gym(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    assert_shows(pty, "Door X opens for: any ");
    pty_type(pty, "_");
    assert_shows(pty, "Sentry, Team of ");
    assert_shows(pty, "Stone b");
    pty_type(pty, "1");
    pty_wait_for(pty, "The way on is through a battle: Sentry");
    assert_shows(pty, "Gather the exact weight");
    pty_type(pty, "r");
    pty_wait_for(pty, "Sentry wants to battle!");
    pty_close(pty);
}
END_TEST

START_TEST(with_the_right_move_travel_takes_the_shortcut_to_the_leader) {
    struct pty *pty = given_gym(CREATURE(PIKACHU, 30, MOVE_ROCK_SMASH, MOVE_STRENGTH));
    assert_shows(pty, "Pikachu can open door X");
    pty_type(pty, "_1");
    pty_wait_for(pty, "Rock Gym Leader");
    pty_close(pty);
}
END_TEST

START_TEST(travel_stops_once_before_the_leader_if_the_party_is_hurt) {
    struct creature hurt = CREATURE(PIKACHU, 30, MOVE_ROCK_SMASH, MOVE_STRENGTH);
    hurt.hp /= 2;
    struct pty *pty = given_gym(hurt);
    pty_type(pty, "_1");
    pty_wait_for(pty, "The leader is one step away");
    pty_type(pty, "r");
    pty_wait_for(pty, "Rock Gym Leader");
    pty_close(pty);
}
END_TEST

START_TEST(neither_a_step_nor_the_door_carries_a_stale_message_along) {
    struct pty *pty = given_gym(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    pty_type(pty, "<");
    assert_not_shown(pty, "Gather the exact weight");
    pty_type(pty, ">_1");
    pty_wait_for(pty, "The way on is through a battle");
    pty_type(pty, ".");
    assert_not_shown(pty, "The way on is through a battle");
    pty_close(pty);
}
END_TEST

START_TEST(a_trip_in_a_gym_that_a_key_has_stopped_can_be_resumed) {
    struct pty *pty = given_gym(CREATURE(PIKACHU, 30, MOVE_ROCK_SMASH, MOVE_STRENGTH));
    pty_type(pty, "r");
    assert_shows(pty, "You are not on your way anywhere.");
    pty_type(pty, "_1z");
    assert_shows(pty, "r travel on");
    pty_type(pty, "r");
    pty_wait_for(pty, "Rock Gym Leader");
    pty_close(pty);
}
END_TEST

static struct pty *given_landmark(bool (*suits)(uint64_t seed, struct point map)) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    struct game *game = &play->game;
    struct point map = {0, 1};
    game->adventure.player.badges = TWO_BADGES;
    for (struct things things = {0};
         !things_count(&things, THING_LANDMARK) || !suits(game->setup.seed, map);
         things = stock_of_map(game, map))
        map.x++;
    expedition_go_to_map(game, map);
    for (int i = 0; i < game->adventure.things.count; i++)
        if (game->adventure.things.list[i].kind == THING_LANDMARK)
            game->field.player.at = game->adventure.things.list[i].at;
    return battles_show(play);
}

static bool has_a_draft(uint64_t seed, struct point map) {
    return landmark_at(seed, map).prize == PRIZE_DRAFT;
}

static bool begins_on_the_roof(uint64_t seed, struct point map) {
    struct level *level = landmark_level(seed, map, 0);
    bool is_roof = strcmp(level->name, "The Windy Roof") == 0;
    level_free(level);
    return is_roof;
}

START_TEST(travel_says_when_a_puzzle_has_thrown_it_back) {
    struct pty *pty = given_landmark(begins_on_the_roof);
    pty_type(pty, ">_1");
    pty_wait_for(pty, "Begin again. Travel solves no puzzle.");
    pty_close(pty);
}
END_TEST

START_TEST(a_landmark_names_its_prize_at_the_door_and_can_be_explored) {
    struct pty *pty = given_landmark(has_a_draft);
    assert_shows(pty, "(2 floors, prize: a rare draft) Press > to go in.");
    pty_type(pty, ">");
    assert_shows(pty, "Floor 1 of 2. Prize: a rare draft.");
    pty_type(pty, "o");
    pty_wait_for(pty, "The way on is through a battle: ");
    pty_close(pty);
}
END_TEST

START_TEST(travel_goes_through_the_doors_of_the_league) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    play->game.adventure.player.badges = UINT8_MAX;
    expedition_go_to_map(&play->game, play->game.adventure.sites[SITE_LEAGUE]);
    expedition_clear_map(&play->game);
    expedition_stand_on(&play->game, TERRAIN_LEAGUE);
    struct pty *pty = battles_show(play);
    pty_type(pty, ">_1");
    pty_wait_for(pty, "Heal your team");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("dungeon screen", a_gym_names_its_shortcut_and_travel_stops_once_before_a_trainer,
                 with_the_right_move_travel_takes_the_shortcut_to_the_leader,
                 travel_stops_once_before_the_leader_if_the_party_is_hurt,
                 neither_a_step_nor_the_door_carries_a_stale_message_along,
                 a_trip_in_a_gym_that_a_key_has_stopped_can_be_resumed,
                 travel_says_when_a_puzzle_has_thrown_it_back,
                 a_landmark_names_its_prize_at_the_door_and_can_be_explored,
                 travel_goes_through_the_doors_of_the_league);
}

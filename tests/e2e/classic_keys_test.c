/* classic_keys_test.c - what each key does in the classic game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/suite.h"

static struct shown_map map_after(int trainers, const char *keys) {
    struct pty *pty = classic_start(1, trainers);
    pty_type(pty, keys);
    struct shown_map map = classic_map(pty);
    pty_close(pty);
    return map;
}

static bool maps_differ(struct shown_map a, struct shown_map b) {
    return memcmp(&a, &b, sizeof a) != 0;
}

static void assert_quits(struct pty *pty) {
    pty_quit(pty);
    assert_shows(pty, "Seed: 1\n");
    pty_close(pty);
}

static void enter_building(struct pty *pty, const char *glyph) {
    classic_step(pty, classic_approach(pty, glyph));
    pty_type(pty, ">");
}

START_TEST(letters_digits_arrows_and_the_keypad_step_in_eight_directions) {
    static const char *const keys[][DIRECTION_COUNT] = {{"k", "u", "l", "n", "j", "b", "h", "y"},
                                                        {"8", "9", "6", "3", "2", "1", "4", "7"},
                                                        {TYPE_UP, TYPE_PAGE_UP, TYPE_RIGHT,
                                                         TYPE_PAGE_DOWN, TYPE_DOWN, TYPE_END,
                                                         TYPE_LEFT, TYPE_HOME}};
    struct pty *pty = classic_start(1, 0);
    for (int set = 0; set < COUNT_OF(keys); set++) {
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
            classic_assert_step(pty, keys[set][way], way);
            classic_step(pty, direction_reverse(way));
        }
    }
    pty_close(pty);
}
END_TEST

START_TEST(a_run_goes_straight_on_until_something_is_in_the_way_or_worth_a_look) {
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        struct pty *pty = classic_start(1, 0);
        struct shown_map ground = classic_map(pty);
        struct point at = point_step(classic_player(pty), way);
        pty_type(pty, (char[]){"KULNJBHY"[way], '\0'});
        for (struct point end = classic_player(pty); !point_equal(at, end);) {
            ck_assert_ptr_nonnull(strchr("#.:MC", ground.rows[at.y][at.x]));
            at = point_step(at, way);
        }
        bool by_building = false;
        for (enum direction side = DIRECTION_UP; side <= DIRECTION_UP_LEFT; side++)
            by_building |= strchr("MC", classic_cell(pty, point_step(at, side)).character) != NULL;
        classic_step(pty, way);
        ck_assert(by_building || point_equal(classic_player(pty), at));
        pty_close(pty);
    }
}
END_TEST

START_TEST(shift_arrows_run) {
    static const char *const pairs[][2] = {
        {"\033[1;2A", "K"}, {"\033[1;2B", "J"}, {"\033[1;2C", "L"}, {"\033[1;2D", "H"}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        ck_assert(!maps_differ(map_after(0, pairs[i][0]), map_after(0, pairs[i][1])));
    ck_assert(maps_differ(map_after(0, "LJ"), map_after(0, "lj")));
}
END_TEST

START_TEST(each_rest_key_spends_a_turn_in_which_the_trainers_move) {
    static const char *const keys[] = {"5", " ", "\033OE", "\033Ou"};
    struct shown_map rested = map_after(10, ".");
    ck_assert(maps_differ(rested, map_after(10, "")));
    for (int i = 0; i < COUNT_OF(keys); i++)
        ck_assert(!maps_differ(map_after(10, keys[i]), rested));
}
END_TEST

START_TEST(unbound_keys_lists_and_help_take_no_time) {
    static const char idle[] = "qxz<0\t\r\001\023é" TYPE_ESCAPE ">"
                               "t.hl5" TYPE_DOWN TYPE_ESCAPE "?.l5" TYPE_ESCAPE;
    struct pty *pty = classic_start(1, 10);
    struct shown_map start = classic_map(pty), rested = map_after(10, "..");
    pty_type(pty, idle);
    classic_assert_map(pty, &start);
    pty_type(pty, "..");
    classic_assert_map(pty, &rested);
    pty_close(pty);
}
END_TEST

START_TEST(keys_typed_ahead_are_all_applied_in_order) {
    enum { PAIRS = 5000 };
    static char keys[2 * PAIRS + 2];
    char *end = keys;
    for (int i = 0; i < PAIRS; i++)
        end = stpcpy(end, "hl");
    *end = 'k';
    struct pty *pty = classic_start(1, 0);
    classic_assert_step(pty, keys, DIRECTION_UP);
    pty_close(pty);
}
END_TEST

START_TEST(a_blocked_step_says_what_is_in_the_way) {
    static const char *const obstacles[][2] = {
        {"~", "water is in the way"}, {"^", "forest is in the way"}, {"%", " is in the way"}};
    struct pty *pty = classic_start(1, 0);
    for (int i = 0; i < COUNT_OF(obstacles); i++) {
        enum direction way = classic_approach(pty, obstacles[i][0]);
        struct point before = classic_player(pty);
        classic_step(pty, way);
        classic_assert_player(pty, before);
        assert_contains(pty->screen->lines[0], obstacles[i][1]);
        pty_type(pty, ".");
        assert_not_shown(pty, "in the way");
    }
    pty_close(pty);
}
END_TEST

START_TEST(a_building_is_entered_only_from_on_it_and_left_only_with_its_key) {
    static const char *const buildings[][2] = {{"M", "Pokémart"}, {"C", "Pokémon Center"}};
    for (int i = 0; i < COUNT_OF(buildings); i++) {
        struct pty *pty = classic_start(1, 0);
        enum direction way = classic_approach(pty, buildings[i][0]);
        pty_type(pty, ">");
        assert_contains(pty->screen->lines[0], "no building here");
        classic_step(pty, way);
        struct shown_map outside = classic_map(pty);

        pty_type(pty, ">" TYPE_ESCAPE "hjt.>");
        ck_assert(!classic_shows_map(pty));
        assert_contains(pty->screen->lines[0], buildings[i][1]);
        assert_shows(pty, "Press < to leave");
        pty_type(pty, "<");
        classic_assert_map(pty, &outside);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_battle_names_the_trainer_and_ends_only_with_escape) {
    struct pty *pty = classic_start(1, 2);
    classic_await_battle(pty);
    assert_contains(pty->screen->lines[0], "Battle");
    const char *glyph = pty_shows(pty, "Hiker") ? "h" : "r";
    ck_assert(pty_shows(pty, "Hiker") != pty_shows(pty, "Rival"));

    size_t sent = pty->output.length;
    pty_type(pty, "Qqta?<>. \rhjklHJKL5" TYPE_UP TYPE_HOME);
    ck_assert_uint_eq(pty->output.length, sent);

    pty_type(pty, TYPE_ESCAPE);
    assert_contains(pty->screen->lines[22], "1 of 2");
    ck_assert(pty_cell(pty, pty_find(pty, glyph, 1)).dim);
    pty_close(pty);
}
END_TEST

START_TEST(beating_the_last_trainer_is_announced_and_play_goes_on_in_peace) {
    struct pty *pty = classic_start(1, 2);
    for (int beaten = 0; beaten < 2; beaten++) {
        classic_await_battle(pty);
        pty_type(pty, TYPE_ESCAPE);
    }
    assert_contains(pty->screen->lines[0], "beaten every trainer");

    enum direction way = classic_approach(pty, TRAINER_GLYPHS);
    struct shown_map before = classic_map(pty);
    classic_step(pty, way);
    classic_assert_map(pty, &before);
    pty_type(pty, "........................................");
    ck_assert(maps_differ(classic_map(pty), before));
    pty_close(pty);
}
END_TEST

START_TEST(quit_works_at_once_from_the_map_the_list_the_help_and_a_building) {
    static const char *const ways_there[] = {"", "t", "?"};
    for (int i = 0; i < COUNT_OF(ways_there); i++) {
        struct pty *pty = classic_start(1, 10);
        pty_type(pty, ways_there[i]);
        assert_quits(pty);
    }
    struct pty *pty = classic_start(1, 0);
    enter_building(pty, "M");
    ck_assert(!classic_shows_map(pty));
    assert_quits(pty);
}
END_TEST

START_TEST(auto_drive_beats_every_trainer_by_itself) {
    /* With this seed both are near. */
    struct pty *pty = classic_start(4, 2);
    pty_type(pty, "a");
    pty_wait_for(pty, "beaten every trainer");
    assert_contains(pty->screen->lines[22], "2 of 2");
    pty_close(pty);
}
END_TEST

START_TEST(any_key_stops_auto_drive_and_does_nothing_else) {
    struct pty *pty = classic_start(1, 10);
    struct shown_map start = classic_map(pty);
    pty_type(pty, "aQalat");
    classic_assert_map(pty, &start);
    assert_contains(pty->screen->lines[0], "Auto-drive is off");
    classic_assert_step(pty, "l", DIRECTION_RIGHT);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("classic keys", letters_digits_arrows_and_the_keypad_step_in_eight_directions,
                 a_run_goes_straight_on_until_something_is_in_the_way_or_worth_a_look,
                 shift_arrows_run, each_rest_key_spends_a_turn_in_which_the_trainers_move,
                 unbound_keys_lists_and_help_take_no_time,
                 keys_typed_ahead_are_all_applied_in_order, a_blocked_step_says_what_is_in_the_way,
                 a_building_is_entered_only_from_on_it_and_left_only_with_its_key,
                 a_battle_names_the_trainer_and_ends_only_with_escape,
                 beating_the_last_trainer_is_announced_and_play_goes_on_in_peace,
                 quit_works_at_once_from_the_map_the_list_the_help_and_a_building,
                 auto_drive_beats_every_trainer_by_itself,
                 any_key_stops_auto_drive_and_does_nothing_else);
}

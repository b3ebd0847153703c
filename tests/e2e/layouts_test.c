/* layouts_test.c - what each size of window shows, and going from one to another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/bosses.h"
#include "game/adventure/combat.h"
#include "tests/support/battles.h"
#include "tests/support/classic_pty.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "text/dex_names.h"

static const struct point windows[] = {{120, 29}, {200, 55}, {119, 60},
                                       {160, 44}, {20, 5},   {140, 43}};

static struct play *given_party(void) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 50, MOVE_SWIFT, MOVE_GROWL));
    battles_add_member(play, CREATURE(ODDISH, 10, MOVE_ABSORB));
    play->game.adventure.player.party[1].item = ITEM_LEFTOVERS;
    play->game.adventure.player.bag[ITEM_POTION] = 3;
    return play;
}

static struct pty *given_battle(void) {
    struct play *play = given_party();
    struct lineup foes = {
        .count = 2,
        .members = {CREATURE(GEODUDE, 2, MOVE_TACKLE), CREATURE(ONIX, 60, MOVE_HARDEN)}};
    combat_begin(&play->game, (struct opponent){OPPONENT_LEADER, 0}, &foes, NULL);
    return battles_show(play);
}

static int rows_with_pixels(const struct pty *pty) {
    int count = 0;
    for (int y = 0; y < pty->screen->rows; y++)
        count += strstr(pty->screen->lines[y], "▄") != NULL;
    return count;
}

START_TEST(each_larger_layout_puts_more_around_the_map) {
    struct pty *pty = battles_show(given_party());
    assert_not_shown(pty, "Oddish");
    struct point player = pty->screen->cursor;

    pty_resize(pty, 120, 29);
    for (const char *const *text = WORDS("Oddish", "Leftovers", "Your charms", "North", "Messages");
         *text; text++)
        assert_shows(pty, *text);
    assert_not_shown(pty, "Potion");

    pty_resize(pty, 200, 54);
    for (const char *const *text = WORDS("Oddish", "Goal", "Corvin", "Nearby", "Potion"); *text;
         text++)
        assert_shows(pty, *text);
    ck_assert_int_eq(pty->screen->cursor.x, (200 - 80) / 2 + player.x);
    ck_assert_int_eq(pty_find(pty, "Party", 0).y, (54 - 50) / 2);
    pty_close(pty);
}
END_TEST

START_TEST(a_larger_battle_has_a_larger_picture_and_both_teams_as_far_as_they_are_known) {
    struct pty *pty = given_battle();
    int small = rows_with_pixels(pty);
    assert_not_shown(pty, "Oddish");

    pty_resize(pty, 120, 35);
    int medium = rows_with_pixels(pty);
    assert_shows(pty, "Oddish");
    assert_not_shown(pty, "Onix");

    pty_resize(pty, 160, 45);
    ck_assert(small > 0 && medium > small && rows_with_pixels(pty) > medium);
    assert_contains(pty->screen->lines[pty_find(pty, "Oddish", 0).y + 1], "%");
    assert_shows(pty, "Weak to:");
    assert_not_shown(pty, "Onix");
    pty_type(pty, "1%");
    ck_assert_int_gt(pty_find(pty, "Onix", 20).x, 120);
    pty_close(pty);
}
END_TEST

static void expect_nothing_lost(struct pty *pty, const char *text) {
    static struct screen_image before;
    before = *pty->screen;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        pty_resize(pty, windows[i].x, windows[i].y);
        if (windows[i].x >= before.columns)
            assert_shows(pty, text);
    }
    pty_resize(pty, before.columns, before.rows);
    ck_assert_str_eq(pty->screen->text, before.text);
    ck_assert(point_equal(pty->screen->cursor, before.cursor));
}

START_TEST(resizing_keeps_a_battle_its_log_and_its_highlight) {
    struct pty *pty = given_battle();
    pty_type(pty, "1" TYPE_DOWN);
    expect_nothing_lost(pty, "Pikachu used Swift!");
    pty_type(pty, "s");
    expect_nothing_lost(pty, "Who goes in?");
    pty_close(pty);
}
END_TEST

START_TEST(resizing_keeps_the_map_a_list_and_a_popup) {
    struct pty *pty = battles_show(given_party());
    expect_nothing_lost(pty, "Badges: 0");
    pty_type(pty, "p" TYPE_DOWN TYPE_ENTER);
    expect_nothing_lost(pty, "Summary");
    pty_close(pty);
}
END_TEST

START_TEST(a_click_finds_its_move_in_a_centred_layout) {
    struct pty *pty = given_battle();
    pty_resize(pty, 200, 55);
    pty_click_on(pty, "Growl");
    pty_wait_for(pty, "Pikachu used Growl!");
    pty_close(pty);
}
END_TEST

START_TEST(a_click_finds_its_map_on_the_enlarged_world_map) {
    struct pty *pty = battles_show(given_party());
    pty_resize(pty, 200, 55);
    pty_type(pty, "m");
    struct point start = pty->screen->cursor;
    pty_type(pty, "jl");
    struct point south_east = pty->screen->cursor;
    ck_assert(point_equal(south_east, (struct point){start.x + 5, start.y + 2}));
    pty_type(pty, "kh");
    pty_click(pty, PTY_RIGHT, (struct point){south_east.x + 2, south_east.y + 1});
    ck_assert(point_equal(pty->screen->cursor, south_east));
    pty_close(pty);
}
END_TEST

START_TEST(classic_keeps_its_rows_and_columns) {
    struct pty *pty = classic_start(1, 10);
    static struct screen_image small;
    small = *pty->screen;
    pty_resize(pty, 200, 55);
    for (int y = 1; y < small.rows; y++)
        for (int x = 0; x < small.columns; x++)
            ck_assert(pty->screen->cells[y][x].character == small.cells[y][x].character);
    pty_close(pty);
}
END_TEST

START_TEST(a_leaders_charm_is_on_the_world_map_once_its_map_has_been_visited) {
    for (int visited = 0; visited <= 1; visited++) {
        struct play *play = given_party();
        struct adventure *adventure = &play->game.adventure;
        int gym = adventure_goal(adventure);
        struct boss boss =
            bosses_get(play->game.setup.seed, (struct opponent){OPPONENT_LEADER, (uint8_t)gym});
        if (visited)
            expedition_go_to_map(&play->game, adventure->sites[gym]);
        struct pty *pty = battles_show(play);
        pty_type(pty, "m");
        ck_assert_int_eq(pty_shows(pty, dex_name(DEX_CHARM, boss.charm)), visited);
        pty_close(pty);
    }
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE(
        "layouts", each_larger_layout_puts_more_around_the_map,
        a_larger_battle_has_a_larger_picture_and_both_teams_as_far_as_they_are_known,
        resizing_keeps_a_battle_its_log_and_its_highlight,
        resizing_keeps_the_map_a_list_and_a_popup, a_click_finds_its_move_in_a_centred_layout,
        a_click_finds_its_map_on_the_enlarged_world_map, classic_keeps_its_rows_and_columns,
        a_leaders_charm_is_on_the_world_map_once_its_map_has_been_visited);
}

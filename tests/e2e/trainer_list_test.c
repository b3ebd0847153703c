/* trainer_list_test.c - the list of the trainers on a map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/suite.h"

#include <stdio.h>

enum { FIRST_ROW = 2, ROWS = 20, CROWD = 45, LINE_BYTES = 64 };

/* The list as it is shown when all of it fits. */
struct whole_list {
    char lines[CROWD][sizeof((struct screen_image *)0)->lines[0]];
};

static struct pty *given_crowded_list(struct whole_list *whole) {
    struct pty *pty = classic_start(1, CROWD);
    pty_resize(pty, 80, 60);
    pty_type(pty, "t");
    assert_not_shown(pty, "more");
    memcpy(whole->lines, pty->screen->lines[FIRST_ROW], sizeof whole->lines);
    pty_resize(pty, 80, 24);
    return pty;
}

static void assert_scrolled_to(struct pty *pty, const char *keys, const struct whole_list *whole,
                               int top) {
    pty_type(pty, keys);
    for (int row = 0; row < ROWS; row++)
        ck_assert_str_eq(pty->screen->lines[FIRST_ROW + row], whole->lines[top + row]);
    ck_assert_int_eq(pty_shows(pty, "↑ more"), top > 0);
    ck_assert_int_eq(pty_shows(pty, "↓ more"), top + ROWS < CROWD);
}

/* The row of the line that the trainer at `at` must have. */
static int row_of(const struct pty *pty, char glyph, struct point at, struct point player) {
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "%c, %d %s and %d %s", glyph, abs(at.y - player.y),
             at.y > player.y ? "south" : "north", abs(at.x - player.x),
             at.x < player.x ? "west" : "east");
    struct point found = pty_find(pty, line, FIRST_ROW);
    ck_assert_int_eq(found.x, 0);
    return found.y;
}

START_TEST(each_trainer_has_a_line_with_its_glyph_and_offset_nearest_first) {
    bool seen_zero_north = false, seen_zero_east = false;
    for (int seed = 1; seed <= 5 || !seen_zero_north || !seen_zero_east; seed++) {
        ck_assert_int_lt(seed, 100);
        struct pty *pty = classic_start(seed, CROWD);
        pty_resize(pty, 80, 60);
        struct shown_map map = classic_map(pty);
        struct point player = classic_player(pty);
        pty_type(pty, "t");
        assert_contains(pty->screen->lines[0], "Trainers");

        int steps[SCREEN_ROWS_MAX] = {0};
        for (struct point at = {0}; at.y < GRID_HEIGHT; at.y++)
            for (at.x = 0; at.x < GRID_WIDTH; at.x++)
                if (strchr(TRAINER_GLYPHS, map.rows[at.y][at.x]))
                    steps[row_of(pty, map.rows[at.y][at.x], at, player)] = point_steps(at, player);
        for (int row = FIRST_ROW; row < FIRST_ROW + CROWD; row++)
            ck_assert(steps[row] > 0 && steps[row] >= steps[row - 1]);
        ck_assert_str_eq(pty->screen->lines[FIRST_ROW + CROWD], "");
        seen_zero_north |= pty_shows(pty, " 0 north");
        seen_zero_east |= pty_shows(pty, " 0 east");
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_beaten_trainer_stays_in_the_list) {
    struct pty *pty = classic_start(1, 2);
    classic_await_battle(pty);
    pty_type(pty, TYPE_ESCAPE "t");
    assert_shows(pty, "\nh, ");
    assert_shows(pty, "\nr, ");
    ck_assert_int_eq(pty_find(pty, "beaten", 0).y, FIRST_ROW);
    pty_close(pty);
}
END_TEST

START_TEST(a_list_that_fits_does_not_scroll) {
    static const int counts[] = {0, 10, ROWS};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        struct pty *pty = classic_start(1, counts[i]);
        pty_type(pty, "t");
        ck_assert(!classic_shows_map(pty));
        assert_not_shown(pty, "more");
        size_t sent = pty->output.length;
        pty_type(pty, TYPE_UP TYPE_DOWN TYPE_PAGE_DOWN TYPE_END);
        ck_assert_uint_eq(pty->output.length, sent);
        pty_close(pty);
    }
}
END_TEST

START_TEST(the_arrows_scroll_by_a_line_and_stop_at_the_ends) {
    static struct whole_list whole;
    struct pty *pty = given_crowded_list(&whole);
    assert_scrolled_to(pty, TYPE_UP TYPE_UP, &whole, 0);
    for (int presses = 1; presses < CROWD; presses++)
        assert_scrolled_to(pty, TYPE_DOWN, &whole, int_min(presses, CROWD - ROWS));
    assert_scrolled_to(pty, TYPE_UP, &whole, CROWD - ROWS - 1);
    pty_close(pty);
}
END_TEST

START_TEST(page_keys_home_and_end_scroll_further) {
    static struct whole_list whole;
    struct pty *pty = given_crowded_list(&whole);
    assert_scrolled_to(pty, TYPE_PAGE_DOWN, &whole, ROWS);
    assert_scrolled_to(pty, TYPE_PAGE_DOWN, &whole, CROWD - ROWS);
    assert_scrolled_to(pty, TYPE_PAGE_UP, &whole, CROWD - 2 * ROWS);
    assert_scrolled_to(pty, TYPE_HOME, &whole, 0);
    assert_scrolled_to(pty, TYPE_END, &whole, CROWD - ROWS);
    pty_close(pty);
}
END_TEST

START_TEST(a_scrolled_list_keeps_its_place_through_a_window_too_small_for_it) {
    static struct whole_list whole;
    struct pty *pty = given_crowded_list(&whole);
    pty_type(pty, TYPE_DOWN TYPE_DOWN TYPE_DOWN);
    pty_resize(pty, 1, 1);
    pty_resize(pty, 80, 24);
    assert_scrolled_to(pty, "", &whole, 3);
    pty_close(pty);
}
END_TEST

START_TEST(escape_alone_closes_the_list_and_the_map_is_as_it_was) {
    struct pty *pty = classic_start(1, CROWD);
    struct shown_map map = classic_map(pty);
    pty_type(pty, "t" TYPE_DOWN "\033");
    pty_wait_for(pty, "Seed: 1");
    classic_assert_map(pty, &map);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("trainer list", each_trainer_has_a_line_with_its_glyph_and_offset_nearest_first,
                 a_beaten_trainer_stays_in_the_list, a_list_that_fits_does_not_scroll,
                 the_arrows_scroll_by_a_line_and_stop_at_the_ends,
                 page_keys_home_and_end_scroll_further,
                 a_scrolled_list_keeps_its_place_through_a_window_too_small_for_it,
                 escape_alone_closes_the_list_and_the_map_is_as_it_was);
}

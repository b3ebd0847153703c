/* classic_screen_test.c - what the classic game shows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

#include <stdio.h>

static int count_glyphs(const struct pty *pty, const char *glyphs) {
    struct shown_map map = classic_map(pty);
    int count = 0;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            count += strchr(glyphs, map.rows[y][x]) != NULL;
    return count;
}

static struct screen_cell first_cell(const struct pty *pty, const char *glyph) {
    return pty_cell(pty, pty_find(pty, glyph, 1));
}

static void assert_cursor_on_player(const struct pty *pty) {
    ck_assert(!pty->screen->cursor_visible);
    ck_assert_int_eq(pty_cell(pty, pty->screen->cursor).character, '@');
    ck_assert_int_eq(pty->screen->cursor.y, classic_player(pty).y + 1);
}

static void assert_position_in_status(const struct pty *pty) {
    struct point at = classic_player(pty);
    char position[32];
    snprintf(position, sizeof position, "(%2d,%2d)", at.x, at.y);
    assert_contains(pty->screen->lines[22], position);
}

START_TEST(rows_1_to_21_are_the_middle_map_of_the_world_with_the_player_on_a_road) {
    struct pty *pty = classic_start(5, 0);
    struct shown_map map = classic_map(pty);
    struct point player = classic_player(pty);
    map.rows[player.y][player.x] = '#';
    struct outcome printed = PROGRAM_RUN("map", "--seed=5");
    const char *line = printed.out;
    for (int y = 0; y < GRID_HEIGHT; y++, line += GRID_WIDTH + 1)
        ck_assert_mem_eq(map.rows[y], line, GRID_WIDTH);
    outcome_free(&printed);
    pty_close(pty);
}
END_TEST

START_TEST(the_status_shows_the_position_the_progress_the_seed_and_the_help_key) {
    struct pty *pty = PTY_START("--mode=classic", "--seed=18446744073709551615");
    assert_position_in_status(pty);
    assert_contains(pty->screen->lines[22], "Road");
    assert_contains(pty->screen->lines[22], "0 of 10");
    assert_contains(pty->screen->lines[23], "18446744073709551615");
    assert_contains(pty->screen->lines[23], "? help");
    classic_assert_step(pty, "l", DIRECTION_RIGHT);
    assert_position_in_status(pty);
    pty_close(pty);

    pty = classic_start(1, 0);
    enum direction way = classic_approach(pty, ":");
    assert_not_shown(pty, "Tall grass");
    classic_step(pty, way);
    assert_contains(pty->screen->lines[22], ") Tall grass");
    classic_step(pty, direction_reverse(way));
    assert_not_shown(pty, "grass");
    pty_close(pty);
}
END_TEST

START_TEST(every_trainer_asked_for_is_drawn_with_a_hiker_and_a_rival_among_them) {
    static const int counts[] = {2, 10, 200};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        struct pty *pty = classic_start(3, counts[i]);
        ck_assert_int_eq(count_glyphs(pty, TRAINER_GLYPHS), counts[i]);
        ck_assert(count_glyphs(pty, "h") > 0 && count_glyphs(pty, "r") > 0);
        ck_assert_int_eq(count_glyphs(pty, "@"), 1);
        pty_close(pty);
    }
}
END_TEST

START_TEST(the_map_stays_in_its_place_in_a_larger_terminal) {
    struct pty *small = pty_start((struct launch){.arguments = ALONE});
    struct pty *large = pty_start((struct launch){.arguments = ALONE, .columns = 119, .rows = 50});
    for (int y = 0; y < large->screen->rows; y++)
        ck_assert_str_eq(large->screen->lines[y], y < 24 ? small->screen->lines[y] : "");
    pty_close(large);
    pty_close(small);
}
END_TEST

START_TEST(terrain_and_trainers_have_their_own_colours_on_the_terminals_background) {
    static const char *const glyphs[] = {"%", "^", ".", ":", "~", "M", "C", "h", "r"};
    struct pty *pty = classic_start(1, 10);
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        struct screen_cell cell = first_cell(pty, glyphs[i]);
        ck_assert_int_ne(cell.fg, CELL_DEFAULT_COLOR);
        ck_assert_int_eq(cell.bg, CELL_DEFAULT_COLOR);
        for (int other = 0; other < i; other++)
            ck_assert_int_ne(cell.fg, first_cell(pty, glyphs[other]).fg);
    }
    pty_close(pty);
}
END_TEST

START_TEST(the_cursor_is_hidden_and_rests_on_the_player_or_the_selected_line) {
    struct pty *pty = classic_start(1, 10);
    assert_cursor_on_player(pty);
    pty_type(pty, "l.");
    assert_cursor_on_player(pty);
    pty_type(pty, "?" TYPE_DOWN TYPE_DOWN);
    ck_assert(!pty->screen->cursor_visible);
    ck_assert(pty_cell(pty, pty->screen->cursor).reverse);
    assert_contains(pty->screen->lines[pty->screen->cursor.y], "Step east");
    pty_type(pty, TYPE_ESCAPE);
    assert_cursor_on_player(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_step_sends_only_what_changed_and_an_unbound_key_sends_nothing) {
    struct pty *pty = classic_start(1, 0);
    pty_type(pty, "l");
    size_t before = pty->output.length;
    pty_type(pty, "xz!");
    ck_assert_uint_eq(pty->output.length, before);
    classic_assert_step(pty, "h", DIRECTION_LEFT);
    /* Less than two rows, of a screen of 24. */
    ck_assert_uint_lt(pty->output.length - before, (size_t)2 * GRID_WIDTH);
    pty_close(pty);
}
END_TEST

START_TEST(a_frame_reaches_the_bottom_right_cell_without_scrolling) {
    struct pty *pty = classic_start(1, 2);
    classic_await_battle(pty);
    ck_assert_int_eq(pty_cell(pty, (struct point){0, 0}).character, L'┌');
    ck_assert_int_eq(pty_cell(pty, (struct point){79, 23}).character, L'┘');
    pty_close(pty);
}
END_TEST

START_TEST(help_shows_the_keys_the_legend_and_the_path_of_the_config) {
    struct pty *pty = pty_start((struct launch){.arguments = ALONE, .columns = 200});
    pty_type(pty, "?");
    assert_line_of(pty, "Step north-west", "y 7 Home");
    assert_shows(pty, home_path(".config/pokeroguec.cfg").text);
    pty_resize(pty, 80, 24);
    static const char *const legend[] = {
        "@ You",      "h Hiker",      "r Rival",   "p Pacer",    "w Wanderer",      "s Sentry",
        "e Explorer", "m Swimmer",    "% Boulder", "% Mountain", "^ Forest",        "# Road",
        ". Clearing", ": Tall grass", "~ Water",   "M Pokémart", "C Pokémon Center"};
    for (int i = 0; i < COUNT_OF(legend); i++)
        assert_shows(pty, legend[i]);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("classic screen",
                 rows_1_to_21_are_the_middle_map_of_the_world_with_the_player_on_a_road,
                 the_status_shows_the_position_the_progress_the_seed_and_the_help_key,
                 every_trainer_asked_for_is_drawn_with_a_hiker_and_a_rival_among_them,
                 the_map_stays_in_its_place_in_a_larger_terminal,
                 terrain_and_trainers_have_their_own_colours_on_the_terminals_background,
                 the_cursor_is_hidden_and_rests_on_the_player_or_the_selected_line,
                 a_step_sends_only_what_changed_and_an_unbound_key_sends_nothing,
                 a_frame_reaches_the_bottom_right_cell_without_scrolling,
                 help_shows_the_keys_the_legend_and_the_path_of_the_config);
}

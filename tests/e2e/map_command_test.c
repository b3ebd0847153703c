/* map_command_test.c - pokeroguec map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/grid.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

enum { LINE_BYTES = GRID_WIDTH + 1 };

static struct outcome map_at(const char *place) {
    struct outcome map = PROGRAM_RUN("map", "--seed=7", "--at", place);
    ck_assert_int_eq(map.status, 0);
    ck_assert_str_eq(map.err, "");
    ck_assert_uint_eq(strlen(map.out), (size_t)GRID_HEIGHT * LINE_BYTES);
    return map;
}

static int gate_in_column(const char *map, int x) {
    for (int y = 0; y < GRID_HEIGHT; y++)
        if (map[y * LINE_BYTES + x] == '#')
            return y;
    return -1;
}

START_TEST(a_map_is_21_lines_of_80_terrain_glyphs) {
    struct outcome map = map_at("0,0");
    for (const char *line = map.out; *line; line += LINE_BYTES) {
        ck_assert_uint_eq(strspn(line, "%^#.:~MC"), GRID_WIDTH);
        ck_assert_int_eq(line[GRID_WIDTH], '\n');
    }
    outcome_free(&map);
}
END_TEST

START_TEST(a_seed_always_gives_its_own_map_and_the_default_place_is_the_middle) {
    struct outcome middle = map_at("0,0");
    struct outcome same = PROGRAM_RUN("map", "--seed", "7"), other = PROGRAM_RUN("map", "--seed=8");
    ck_assert_str_eq(same.out, middle.out);
    ck_assert_int_eq(other.status, 0);
    ck_assert_str_ne(other.out, middle.out);
    outcome_free(&middle);
    outcome_free(&same);
    outcome_free(&other);
}
END_TEST

START_TEST(x_grows_east_and_the_edge_of_the_world_has_no_gate) {
    struct outcome west = map_at("199,-200"), east = map_at("200,-200");
    ck_assert_int_gt(gate_in_column(east.out, 0), 0);
    ck_assert_int_eq(gate_in_column(east.out, 0), gate_in_column(west.out, GRID_WIDTH - 1));
    ck_assert_int_eq(gate_in_column(east.out, GRID_WIDTH - 1), -1);
    ck_assert_uint_eq(strspn(east.out, "%"), GRID_WIDTH);
    outcome_free(&west);
    outcome_free(&east);
}
END_TEST

START_TEST(a_place_outside_the_world_is_an_error_that_names_the_range) {
    static const char *const wrong[] = {"201,0", "0,-201", "1", "1,", "1,2,3", "a,b", ""};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_refuses(PROGRAM_RUN("map", "--seed=7", "--at", wrong[i]), "-200 to 200");
}
END_TEST

Suite *test_suite(void) {
    return SUITE("map command", a_map_is_21_lines_of_80_terrain_glyphs,
                 a_seed_always_gives_its_own_map_and_the_default_place_is_the_middle,
                 x_grows_east_and_the_edge_of_the_world_has_no_gate,
                 a_place_outside_the_world_is_an_error_that_names_the_range);
}

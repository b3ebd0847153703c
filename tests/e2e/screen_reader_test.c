/* screen_reader_test.c - playing by ear. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/home.h"
#include "tests/support/pty.h"
#include "tests/support/suite.h"

static struct pty *start(const char *const *arguments) {
    return pty_start((struct launch){.arguments = arguments, .config = "screen_reader = true;\n"});
}

START_TEST(a_level_goes_in_turns_and_what_is_nearby_is_told_in_words) {
    home_write("room.level", "########\n#@ .  A#\n#>     #\n########\n");
    struct pty *pty = start(WORDS("--level=room.level"));
    pty_type(pty, "..");
    pty_type(pty, "/");
    assert_shows(pty, "here: Floor\n1 north: Wall\n");
    assert_shows(pty, "1 south: Exit\n2 east: Dot: 10 points\n3 east: Enemy A\n");
    pty_type(pty, TYPE_DOWN);
    ck_assert_int_eq(pty->screen->cursor.y, pty_find(pty, "1 north: Wall", 0).y);
    pty_close(pty);
}
END_TEST

START_TEST(the_map_names_its_trainers_and_buildings) {
    struct pty *pty = start(WORDS("--mode=classic", "--seed=1", "--numtrainers=2"));
    pty_type(pty, "/");
    assert_shows(pty, "here: Road");
    assert_shows(pty, ": Hiker");
    assert_shows(pty, ": Pokémart");
    pty_close(pty);
}
END_TEST

START_TEST(neither_the_title_nor_a_creature_is_drawn_as_art) {
    struct pty *pty = start(WORDS("--seed=1"));
    assert_shows(pty, "Classic");
    ck_assert_ptr_null(strpbrk(pty->screen->text, "\\_%^~"));
    assert_not_shown(pty, "▄");
    pty_close(pty);

    pty = start(WORDS("--mode=adventure", "--seed=1"));
    assert_shows(pty, "Grass");
    ck_assert_ptr_null(strpbrk(pty->screen->text, "\\_^~"));
    assert_not_shown(pty, "▄");
    pty_close(pty);
}
END_TEST

static void assert_no_line_or_bar(const struct pty *pty) {
    static const char *const marks[] = {"─", "│", "■", "··"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        assert_not_shown(pty, marks[i]);
}

START_TEST(an_adventure_begins_in_words_and_numbers) {
    struct pty *pty = start(WORDS("--mode=adventure", "--seed=5"));
    assert_shows(pty, "Bulbasaur Grass/Poison\n");
    assert_shows(pty, "HP 45  Atk 49");
    assert_no_line_or_bar(pty);
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Press / to hear what is nearby");
    pty_type(pty, "_");
    ck_assert_ptr_null(strchr(pty_line_with(pty, "North gate"), '%'));
    assert_no_line_or_bar(pty);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("screen reader", a_level_goes_in_turns_and_what_is_nearby_is_told_in_words,
                 the_map_names_its_trainers_and_buildings,
                 neither_the_title_nor_a_creature_is_drawn_as_art,
                 an_adventure_begins_in_words_and_numbers);
}

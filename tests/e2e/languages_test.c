/* languages_test.c - the game in German, with long words, and in Japanese, with wide cells. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"
#include "text/translate.h"

#include <stdarg.h>
#include <stdio.h>

enum { TEXT_BYTES = 512 };

/* The whole of the catalogue's translation must be there: nothing may be cut to fit. */
PRINTF_LIKE(2, 3) static void assert_translated(const char *shown, const char *english, ...) {
    ck_assert_str_ne(translate(english), english);
    char expected[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, english);
    english = translate(english);
    vsnprintf(expected, sizeof expected, english, arguments);
    va_end(arguments);
    assert_contains(shown, expected);
}

static void assert_frame_is_straight(const struct pty *pty) {
    for (int y = 1; y < 23; y++) {
        ck_assert_int_eq(pty_cell(pty, (struct point){0, y}).character, L'│');
        ck_assert_int_eq(pty_cell(pty, (struct point){79, y}).character, L'│');
    }
    assert_not_shown(pty, "…");
}

static void check_map_list_and_help(void) {
    struct pty *pty = PTY_START("--mode=classic", "--seed=1", "--numtrainers=40");
    struct shown_map map = classic_map(pty);
    assert_not_shown(pty, "…");
    assert_translated(pty->screen->lines[22], "Trainers beaten: %d of %d", 0, 40);
    assert_translated(pty->screen->lines[22], "Road");
    assert_translated(pty->screen->lines[23], "help");

    pty_type(pty, "t");
    assert_translated(pty->screen->lines[0], "Trainers on this map, nearest first");
    assert_translated(pty->screen->text, "↓ more");
    assert_not_shown(pty, " and ");
    assert_not_shown(pty, "…");

    pty_type(pty, TYPE_ESCAPE "?");
    assert_translated(pty->screen->text, "Step north-west");
    assert_translated(pty->screen->text, "Tall grass");
    assert_not_shown(pty, "…");
    pty_type(pty, TYPE_ESCAPE);
    classic_assert_map(pty, &map);

    pty_resize(pty, 79, 24);
    assert_shows(pty, "79x24");
    assert_not_shown(pty, "paused");
    for (int columns = 5; columns >= 2; columns--)
        pty_resize(pty, columns, 3);
    pty_resize(pty, 80, 24);
    classic_assert_map(pty, &map);
    pty_close(pty);
}

static void check_battle_and_building(void) {
    struct pty *pty = PTY_START("--mode=classic", "--seed=1");
    classic_await_battle(pty);
    assert_translated(pty->screen->lines[0], "Battle");
    assert_frame_is_straight(pty);
    pty_close(pty);

    pty = classic_start(1, 0);
    classic_step(pty, classic_approach(pty, "~"));
    assert_translated(pty->screen->lines[0], "Deep water is in the way.");
    classic_step(pty, classic_approach(pty, "C"));
    pty_type(pty, ">");
    assert_translated(pty->screen->text, "Press %s to leave.", "<");
    assert_frame_is_straight(pty);
    pty_close(pty);
}

static void check_command_line(void) {
    struct outcome help = PROGRAM_RUN("--help");
    assert_translated(help.out, "Commands, each with its own --help:");
    struct outcome wrong = PROGRAM_RUN("xyzzy");
    assert_translated(wrong.err, "unknown command '%s'; --help lists the commands", "xyzzy");
    struct outcome table = PROGRAM_RUN("simulate", "--mode=classic", "--seed=1");
    assert_contains(table.out, "seed\tresult\tscore\tcommands");
    assert_contains(table.out, "\twon\t");
    outcome_free(&help);
    outcome_free(&wrong);
    outcome_free(&table);
}

static void check_language(const char *language) {
    language_speak(language);
    check_map_list_and_help();
    check_battle_and_building();
    check_command_line();
}

START_TEST(the_game_speaks_german_and_everything_fits) { check_language("de"); }
END_TEST

START_TEST(the_game_speaks_japanese_and_everything_fits) { check_language("ja"); }
END_TEST

/* As after ssh from a machine with other locales. */
START_TEST(a_missing_locale_for_dates_costs_neither_the_language_nor_the_characters) {
    language_speak("ja");
    struct outcome help = program_run(
        (struct launch){.arguments = WORDS("--help"), .environment = WORDS("LC_TIME=xx_XX.UTF-8")});
    assert_translated(help.out, "Commands, each with its own --help:");
    outcome_free(&help);
}
END_TEST

START_TEST(a_language_that_the_locale_cannot_show_gives_way_to_english) {
    struct launch in_ascii = {.arguments = WORDS("check-level", "missing"),
                              .environment = WORDS("LC_CTYPE=C")};
    language_speak("ja");
    struct outcome outcome = program_run(in_ascii);
    ck_assert_str_eq(outcome.err, "missing: cannot read the file: No such file or directory\n");
    outcome_free(&outcome);

    language_speak("de");
    outcome = program_run(in_ascii);
    assert_contains(outcome.err, "Datei");
    ck_assert_ptr_null(strchr(outcome.err, '?'));
    outcome_free(&outcome);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    if (!language_is_built("de") || !language_is_built("ja"))
        suite_skip("the translations have not been built");
    return SUITE("languages", the_game_speaks_german_and_everything_fits,
                 the_game_speaks_japanese_and_everything_fits,
                 a_missing_locale_for_dates_costs_neither_the_language_nor_the_characters,
                 a_language_that_the_locale_cannot_show_gives_way_to_english);
}

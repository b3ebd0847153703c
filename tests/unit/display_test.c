/* display_test.c - measuring, cutting and printing text for the user's terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "text/display.h"

#include <locale.h>
#include <stdlib.h>

static void assert_printed(const char *locale, const char *text, const char *expected) {
    setlocale(LC_ALL, locale);
    char *printed = NULL;
    size_t length = 0;
    FILE *stream = tmpfile();
    display_print(stream, "%s", text);
    rewind(stream);
    ck_assert_int_gt(getdelim(&printed, &length, '\0', stream), 0);
    ck_assert_str_eq(printed, expected);
    free(printed);
    fclose(stream);
}

/* `expected` has a bar after each line. */
static void assert_wraps(const char *text, int columns, const char *expected) {
    char lines[256] = "";
    for (size_t used = 0; *text && used < sizeof lines;) {
        const char *start = text;
        int length = (int)display_wrap(start, columns, &text);
        used += (size_t)snprintf(lines + used, sizeof lines - used, "%.*s|", length, start);
    }
    ck_assert_str_eq(lines, expected);
}

START_TEST(width_is_counted_in_cells) {
    setlocale(LC_ALL, "C.UTF-8");
    ck_assert_int_eq(display_columns("Pokémon"), 7);
    ck_assert_int_eq(display_columns("Poke\u0301mon"), 7);
    ck_assert_int_eq(display_columns("ポケモン!"), 9);
    setlocale(LC_ALL, "C");
    ck_assert_int_eq(display_columns("Größe…"), 10);
}
END_TEST

START_TEST(a_cut_never_splits_a_character_or_drops_its_accent) {
    setlocale(LC_ALL, "C.UTF-8");
    ck_assert_uint_eq(display_fit("ポケモン", 5), strlen("ポケ"));
    ck_assert_uint_eq(display_fit("e\u0301x", 1), strlen("e\u0301"));
    ck_assert_uint_eq(display_fit("abc", 3), 3);
    ck_assert_uint_eq(display_fit("abc", 0), 0);
}
END_TEST

START_TEST(lines_break_at_spaces_and_newlines_or_else_where_they_must) {
    setlocale(LC_ALL, "C.UTF-8");
    assert_wraps("one two three", 7, "one two|three|");
    assert_wraps("one\n\n two", 7, "one|| two|");
    assert_wraps("Donaudampfer ab", 5, "Donau|dampf|er ab|");
    assert_wraps("ポケ", 1, "ポ|ケ|");
}
END_TEST

START_TEST(japanese_breaks_between_characters_but_not_before_a_full_stop) {
    setlocale(LC_ALL, "C.UTF-8");
    assert_wraps("あいうえお", 6, "あいう|えお|");
    assert_wraps("あいう。え", 6, "あい|う。え|");
}
END_TEST

START_TEST(what_the_locale_lacks_is_written_in_plain_letters) {
    assert_printed("C", "Pokémon Größe „x“ ポ", "Pokemon Groesse \"x\" ?");
    assert_printed("C.UTF-8", "Pokémon ポ 100%s", "Pokémon ポ 100%s");
}
END_TEST

START_TEST(no_control_character_but_tab_and_newline_is_printed) {
    assert_printed("C.UTF-8", "a\033[2J\a\r\177\302\233\tb\n", "a?[2J????\tb\n");
    assert_printed("C", "a\233z\343\201", "a?z??");
}
END_TEST

static void assert_path_printed(const char *locale, const char *path, const char *expected) {
    setlocale(LC_ALL, locale);
    assert_printed(locale, display_bytes(path).text, expected);
}

START_TEST(a_path_is_printed_as_it_is_whatever_the_locale) {
    static const char *const paths[] = {"/home/josé", "/home/jos\351", "/ポケ/a\\b c", "\ufdd0x"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_path_printed("C", paths[i], paths[i]);
        assert_path_printed("C.UTF-8", paths[i], paths[i]);
    }
}
END_TEST

START_TEST(what_would_disturb_a_line_is_spelt_out_in_a_path) {
    static const char *const locales[] = {"C", "C.UTF-8"};
    for (int i = 0; i < COUNT_OF(locales); i++) {
        assert_path_printed(locales[i], "a\nb\tc\033[2J\233", "a\\nb\\tc\\033[2J\\233");
        assert_path_printed(locales[i], "a\342\200\217b", "a\\342\\200\\217b");
        assert_path_printed(locales[i], "a\342\200\250b", "a\\342\\200\\250b");
        assert_path_printed(locales[i], "a\302\233b", "a\\302\\233b");
    }
    assert_printed("C.UTF-8", "\ufdd0\033\ufdd0\233\ufdd0", "??");
}
END_TEST

START_TEST(a_screen_has_one_cell_for_what_the_locale_cannot_read_of_a_path) {
    setlocale(LC_ALL, "C");
    ck_assert_int_eq(display_columns(display_bytes("/größe").text), 6);
    setlocale(LC_ALL, "C.UTF-8");
    ck_assert_str_eq(display_bytes("/größe").text, "/größe");
}
END_TEST

START_TEST(a_word_for_the_shell_is_quoted_only_if_it_must_be) {
    setlocale(LC_ALL, "C.UTF-8");
    ck_assert_str_eq(display_shell_word("/josé/1-a_b.run").text, "/josé/1-a_b.run");
    ck_assert_str_eq(display_shell_word("/my games/$1").text, "'/my games/$1'");
    ck_assert_str_eq(display_shell_word("/Ann's game").text, "/Ann\\'s\\ game");
    ck_assert_str_eq(display_shell_word("a\n'\\").text, "$'a\\n\\'\\\\'");
}
END_TEST

START_TEST(an_endless_path_is_cut) {
    char *path = input_repeating("", "\033", DISPLAY_BYTES_MAX, "");
    struct display_text word = display_shell_word(path);
    ck_assert_str_eq(word.text + strlen(word.text) - strlen("\\033...'"), "\\033...'");
    free(path);
}
END_TEST

Suite *test_suite(void) {
    program_require_locale("C.UTF-8");
    return SUITE("display", width_is_counted_in_cells,
                 a_cut_never_splits_a_character_or_drops_its_accent,
                 lines_break_at_spaces_and_newlines_or_else_where_they_must,
                 japanese_breaks_between_characters_but_not_before_a_full_stop,
                 what_the_locale_lacks_is_written_in_plain_letters,
                 no_control_character_but_tab_and_newline_is_printed,
                 a_path_is_printed_as_it_is_whatever_the_locale,
                 what_would_disturb_a_line_is_spelt_out_in_a_path,
                 a_screen_has_one_cell_for_what_the_locale_cannot_read_of_a_path,
                 a_word_for_the_shell_is_quoted_only_if_it_must_be, an_endless_path_is_cut);
}

/* config_errors_test.c - a wrong config gets its real causes, on their lines, and no others. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "config/read.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <stdlib.h>
#include <string.h>

#define THEMES                                                                                     \
    "auto, dark, light, colorblind, mono, catppuccin, dracula, gruvbox, gruvbox_light, nord, "     \
    "solarized"

static struct diag faults_of(const void *bytes, size_t length) {
    struct settings settings;
    struct diag diag = {0};
    settings_default(&settings);
    bool sound = settings_read(&settings, bytes, length, &diag);
    ck_assert(sound == (diag.error_count == 0));
    return diag;
}

static void expect(const char *text, const char *faults) {
    struct diag diag = faults_of(text, strlen(text));
    input_assert_faults(&diag, faults);
}

static void expect_of_made(char *text, const char *faults) {
    expect(text, faults);
    free(text);
}

START_TEST(an_unknown_name_gets_the_nearest_known_one) {
    expect("\nthem = \"dark\";", "2: unknown setting 'them'; the nearest known one is 'theme'");
    expect("keys = { qiut = \"x\" }", "1: unknown action 'qiut'; the nearest known one is 'quit'");
    expect("keys = { up = [\"w\",\n\"spcae\"\n] }",
           "2: unknown key 'spcae'; did you mean 'space'?");
    expect("keys = { up = \"ctl-x\" }", "1: unknown key 'ctl-x'; did you mean 'ctrl-x'?");
    expect("colors = { watr = 3 }", "1: unknown colour 'watr'; the nearest known one is 'water'");
    expect("colors = { road = \"gren\" }",
           "1: unknown colour 'gren'; the nearest known one is 'green'");
    expect("glide = yes", "1: glide must be one of true, false, not 'yes'");
    expect("glyphs = { water = \"水\"; }",
           "1: the glyph of water must be one character that is one cell wide");
    expect("glyphs = { water = \"~~\"; }", "1: the glyph of water must be one character");
    expect("theme = \"ligth\"", "1: theme must be one of " THEMES ", not 'ligth'");
    expect("up = \"w\"", "1: unknown setting 'up'; it belongs inside keys");
    expect("water = 3", "1: unknown setting 'water'; it belongs inside colors");
    expect("colors = { background = 0; }", "1: 'background' belongs outside colors");
}
END_TEST

START_TEST(a_setting_given_twice_names_both_lines) {
    expect("glide = true;\n\nglide = false;", "3: 'glide' is given twice, first on line 1");
    expect("colors = {};\nCOLOURS = {};", "2: 'COLOURS' is given twice, first on line 1");
}
END_TEST

START_TEST(a_number_out_of_range_never_wraps_into_it) {
    static const char *const numbers[] = {
        "201", "-1",  "4294967297", "4294967297L", "0x100000001", "18446744073709551617",
        "1.5", "1e2", "\"10x\"",    "\"\"",        "true"};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        expect_of_made(input_replacing("numtrainers = N;", "N", numbers[i]),
                       "1: numtrainers must be a whole number from 0 to 200");
    expect("colors = { road = 256; water = \"#12345\" }",
           "1: a colour must be a name, a number from 0 to 255\n1: a colour must be");
}
END_TEST

START_TEST(a_value_of_the_wrong_shape_is_refused) {
    expect("keys = \"w\"", "1: keys needs a group");
    expect("theme = [\"dark\"]", "1: theme needs a simple value");
    expect("keys = { up = ((\"w\")) }", "1: up needs a simple value");
    expect("glide = 1", "1: glide must be one of true, false, not '1'");
}
END_TEST

START_TEST(each_slip_of_syntax_is_named) {
    expect("theme = “dark”;", "1: curly quotes");
    expect("theme = \"dark”;", "1: curly quotes");
    expect("theme = 'dark';", "1: single quotes");
    expect("theme = dark;",
           "1: a value without quotes must be a number, true or false; write \"dark\"");
    expect("colors = {\nroad = #d7af5f;\nwater = 3;\n}", "2: a value without quotes");
    expect("keys = { up = [\"w\", 8]; }", "1: this array mixes strings and numbers");
    expect("keys = { up = [\"g\" \"1\"]; }", "1: a comma is missing");
    expect("keys = { up = \"w\", \"i\"; }", "1: several values need brackets");
    expect("theme = \"dark;\nglide = true;", "1: unclosed string");
    expect("theme = \"dark\"\";\nglide = true;", "1: unclosed string");
    expect("keys = { up = [\"w, \"i\"]; };\nglide = true;", "1: unclosed string");
    expect("glide = true;\n/* theme = \"dark\";\n\n", "2: unclosed comment");
    expect("\nkeys = {\nup = \"w\";\n", "2: unclosed bracket: this '{' has no '}'");
    expect("keys = {\nup = [\"w\";\ndown = \"s\";\n};", "2: unclosed bracket: this '[' has no ']'");
    expect("glide = true;\n};", "2: unexpected '}'");
    expect("theme =\nglide = true;", "1: 'theme' has no value");
    expect("theme \"dark\";", "1: '=' is missing after 'theme'");
    expect("; my keys\n", "1: unexpected ';'; a comment starts with '#'");
    expect("\"theme\": \"dark\"", "1: 'theme' cannot be a name here");
    expect("theme\xc2\xa0= \"dark\";", "1: there is a no-break space");
    expect("\n  @include \"/\"\n", "2: @include is not allowed");
}
END_TEST

START_TEST(bytes_that_are_not_text_are_refused) {
    expect("glide = true;\n# caf\xe9\nmode = 3",
           "2: this line has bytes that are not UTF-8\n3: mode");
    expect("keys = { up = \"\\xff\" }", "1: the \\x escapes");
    expect("keys = { up = \"\\x00w\" }", "1: the \\x escapes");
    expect("theme = \"\\x1b[2J%s\"", "1: theme must be one of " THEMES ", not '?[2J%s'");
    struct diag diag = faults_of("\0g\0l", 4);
    input_assert_faults(&diag, "1: the file has a NUL byte");
    diag = faults_of("\xff\xfe#\0\0\xd8 \0", 8);
    input_assert_faults(&diag, "1: this line has bytes that are not UTF-16");
    diag = faults_of("\xfe\xff\0#\0\n\0#\xdc\0\0\n\0#\0", 15);
    input_assert_faults(&diag, "2: this line has bytes that are not UTF-16\n3: this line has");
    expect("# \xf4\x90\x80\x80\n# \xed\xa0\x80\n\n# \xe3\x81",
           "1: this line has bytes\n2: this line has bytes\n4: this line has bytes");
}
END_TEST

START_TEST(keys_that_would_trap_the_player_are_refused) {
    expect("keys = { quit = \"ctrl-c\" }", "1: Ctrl-C cannot be bound");
    expect("keys = { quit = \"\\x1a\" }", "1: Ctrl-Z cannot be bound");
    expect("keys = { rest = \"z\";\nup = \"z\" }", "2: the key 'z' is bound to both up and rest");
    expect("keys = { back = [] }", "1: back has no key");
    expect("keys = { quit = \"esc\" }", "1: back has no key, since 'escape' is bound to quit");
    expect("keys = { help = \"<\" }", "1: leave_building has no key, since '<' is bound to help");
    expect("keys = { back = \"escpe\" }", "1: unknown key");
    expect("keys = { enter_building = \"z\"; leave_building = \"z\"; up = [\"w\", \"w\"] }", "");
    expect_of_made(input_repeating("keys = { up = [", "\"%d\",", 10,
                                   "\"f1\", \"f2\", \"f3\", \"f4\", \"f5\", \"f6\", \"f7\"] }"),
                   "1: too many keys for up");
}
END_TEST

START_TEST(an_action_that_loses_its_key_is_only_a_warning) {
    expect("keys = {\nleft = \"a\" }",
           "2: warning: auto_drive has no key, since 'a' is bound to left");
    expect("keys = { left = \"a\"; auto_drive = [] }", "");
}
END_TEST

START_TEST(every_error_is_found_on_its_line_in_every_saved_form) {
    for (int form = 0; form < SAVED_FORM_COUNT; form++) {
        struct bytes saved = input_saved_as("/* two\nlines */ mode = 'classic'\ntheme = "
                                            "\"dark\nnumtrainers = 999\nkeys = {\nupp = 1\n",
                                            (enum saved_form)form);
        struct diag diag = faults_of(saved.data, saved.length);
        input_assert_faults(&diag, "2: single quotes\n3: unclosed string\n4: numtrainers must\n"
                                   "5: unclosed bracket\n6: unknown action");
        bytes_free(&saved);
    }
}
END_TEST

START_TEST(a_file_past_a_limit_is_refused_at_once) {
    expect_of_made(input_repeating("", "#234567\n", 32768, ""), "");
    expect_of_made(input_repeating("", "#234567\n", 32768, "\n"), "0: the file is too large");
    expect_of_made(input_repeating("keys = { up = [", "8,", 4094, "] }"), "");
    expect_of_made(input_repeating("keys = { up = [", "8,", 4095, "] }"),
                   "1: too many settings: the limit is 4096");
    expect_of_made(input_repeating("", "a%d = 1;", 20000, ""),
                   "1: too many settings in one group\n1: too many settings: the limit is 4096");
    expect_of_made(input_repeating("glide = ", "(", 16, "))))))))))))))))"),
                   "1: glide needs a simple");
    expect_of_made(input_repeating("glide = ", "(", 100000, ""), "1: the nesting is too deep");

    char *junk = input_repeating("", "?\n", 100000, "");
    struct diag diag = faults_of(junk, strlen(junk));
    ck_assert_int_lt(diag.count, 1000);
    ck_assert_ptr_nonnull(strstr(diag.entries[diag.count - 1].cause, "too many errors"));
    diag_free(&diag);
    free(junk);
}
END_TEST

START_TEST(no_slip_is_left_for_libconfig_to_explain) {
    static const char text[] =
        "theme = \"dark\";\nkeys = { up = [\"w\", \"i\"]; down = (2, \"s\") };\n"
        "colors = {\n  road = { fg = 3; bold = true; };\n};\n";
    int refused = 0;
    for (uint64_t seed = 0; seed < 5000; seed++) {
        struct bytes mistyped = input_mistyped(text, &(struct rng){seed});
        struct diag diag = faults_of(mistyped.data, mistyped.length);
        refused += diag.error_count > 0;
        for (int i = 0; i < diag.count; i++)
            if (diag.entries[i].line == 0 || strstr(diag.entries[i].cause, "libconfig"))
                ck_abort_msg("%s:\n%.*s", diag.entries[i].cause, (int)mistyped.length,
                             mistyped.data);
        diag_free(&diag);
        bytes_free(&mistyped);
    }
    ck_assert_int_gt(refused, 2500);
}
END_TEST

Suite *test_suite(void) {
    /* Without it no glyph is known to be too wide. */
    program_require_locale("C.UTF-8");
    return SUITE("config errors", an_unknown_name_gets_the_nearest_known_one,
                 a_setting_given_twice_names_both_lines, a_number_out_of_range_never_wraps_into_it,
                 a_value_of_the_wrong_shape_is_refused, each_slip_of_syntax_is_named,
                 bytes_that_are_not_text_are_refused, keys_that_would_trap_the_player_are_refused,
                 an_action_that_loses_its_key_is_only_a_warning,
                 every_error_is_found_on_its_line_in_every_saved_form,
                 a_file_past_a_limit_is_refused_at_once, no_slip_is_left_for_libconfig_to_explain);
}

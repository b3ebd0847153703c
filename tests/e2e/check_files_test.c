/* check_files_test.c - check-config, default-config and check-level, run on real files. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

START_TEST(the_xdg_config_wins_only_if_it_exists) {
    char variable[HOME_PATH_BYTES + 32];
    snprintf(variable, sizeof variable, "XDG_CONFIG_HOME=%s", home_path("xdg").text);
    struct launch launch = {.arguments = WORDS("check-config"), .environment = WORDS(variable)};
    assert_prints(program_run(launch), "theme = \"auto\";");
    home_write(".config/pokeroguec.cfg", "theme = \"light\"");
    assert_prints(program_run(launch), "theme = \"light\";");
    home_write("xdg/pokeroguec.cfg", "theme = \"mono\"");
    assert_prints(program_run(launch), "theme = \"mono\";");
    launch.environment = WORDS("HOME");
    assert_prints(program_run(launch), "theme = \"auto\";");
}
END_TEST

START_TEST(a_broken_config_gives_its_line_and_a_way_round) {
    home_write(".config/pokeroguec.cfg", "\nglide = 7;");
    assert_refuses(PROGRAM_RUN("check-config"), "/.config/pokeroguec.cfg:2: glide must be",
                   "--no-config");
    assert_prints(PROGRAM_RUN("check-config", "--no-config"), "glide = false;");
}
END_TEST

START_TEST(a_link_is_followed_and_what_is_no_file_is_named) {
    home_write("real", "numtrainers = 7");
    home_write("folder/file", "");
    ck_assert_int_eq(symlink("real", home_path("link").text), 0);
    ck_assert_int_eq(symlink("gone", home_path("dangling").text), 0);
    ck_assert_int_eq(mkfifo(home_path("pipe").text, S_IRWXU), 0);
    assert_prints(PROGRAM_RUN("check-config", "link"), "\nnumtrainers = 7;");
    assert_prints(PROGRAM_RUN("check-config", "--config=link"), "\nnumtrainers = 7;");
    assert_refuses(PROGRAM_RUN("check-config", "missing"), "missing: cannot read the file: ");
    assert_refuses(PROGRAM_RUN("check-config", "folder"), "folder: this is a directory");
    assert_refuses(PROGRAM_RUN("check-config", "dangling"), "dangling: this is a symbolic link");
    assert_refuses(PROGRAM_RUN("check-config", "/dev/zero"), "too large: the limit is 256 KiB");
    assert_refuses(PROGRAM_RUN("check-level", "pipe"), "pipe:1: there is no map");
}
END_TEST

START_TEST(settings_are_sorted_and_stay_utf8_in_the_c_locale_with_warnings_apart) {
    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("check-config"),
                                    .environment = WORDS("LC_ALL=C"),
                                    .config = "keys = { up = [\"é\", \"t\"] }"});
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out,
                    "  trainer_list = [];\n  travel = [\"_\"];\n  travel_on = [\"r\"];\n"
                    "  try_again = [\"p\"];\n"
                    "  up = [\"é\", \"t\"];\n  up_left = ");
    assert_contains(outcome.err, "pokeroguec.cfg:1: warning: trainer_list has no key");
    outcome_free(&outcome);
}
END_TEST

START_TEST(the_installed_sample_is_the_default_file) {
    char *sample = input_from_source_tree("data/pokeroguec.cfg");
    struct outcome outcome = PROGRAM_RUN("default-config");
    ck_assert_msg(strcmp(outcome.out, sample) == 0,
                  "run: LC_ALL=C pokeroguec default-config > data/pokeroguec.cfg");
    outcome_free(&outcome);
    free(sample);
}
END_TEST

START_TEST(check_level_goes_on_past_a_broken_file) {
    home_write("a.level", "@.*\nAB");
    home_write("b.level", "@.\x1b");
    ck_assert_int_eq(symlink("a.level", home_path("c.level").text), 0);
    assert_prints(PROGRAM_RUN("check-level", "a.level"), "a.level: ok, 3x2, dots 2, enemies 2\n");

    struct outcome outcome = PROGRAM_RUN("check-level", "b.level", "c.level");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "c.level: ok, 3x2, dots 2, enemies 2\n");
    assert_contains(outcome.err, "b.level:1:3: unknown glyph '?' (U+001B)");
    outcome_free(&outcome);
}
END_TEST

START_TEST(each_command_refuses_wrong_arguments) {
    assert_refuses(PROGRAM_RUN("check-config", "a", "b"), "'b'");
    assert_refuses(PROGRAM_RUN("default-config", "--seed=1"), "'--seed=1'");
    assert_refuses(PROGRAM_RUN("check-level"), "missing");
}
END_TEST

START_TEST(a_files_name_is_printed_as_it_is_but_for_what_would_break_the_line) {
    home_write("josé\n\t.level", "@>\n");
    struct outcome outcome = program_run(
        (struct launch){.arguments = WORDS("check-level", "josé\n\t.level", "ポ\342\200\217"),
                        .environment = WORDS("LC_ALL=C")});
    assert_contains(outcome.out, "josé\\n\\t.level: ok");
    assert_contains(outcome.err, "ポ\\342\\200\\217: cannot read");
    outcome_free(&outcome);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("check files", the_xdg_config_wins_only_if_it_exists,
                 a_broken_config_gives_its_line_and_a_way_round,
                 a_link_is_followed_and_what_is_no_file_is_named,
                 settings_are_sorted_and_stay_utf8_in_the_c_locale_with_warnings_apart,
                 the_installed_sample_is_the_default_file, check_level_goes_on_past_a_broken_file,
                 each_command_refuses_wrong_arguments,
                 a_files_name_is_printed_as_it_is_but_for_what_would_break_the_line);
}

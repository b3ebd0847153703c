/* command_line_test.c - options, exit statuses and simulate, with no terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <unistd.h>

#define SEED_RANGE "0 to 18446744073709551615"
#define assert_starts(text, start) ck_assert_msg(strstr(text, start) == (text), "%.3000s", text)

static const char *const commands[] = {
#define COMMAND(function, name, summary) name,
#include "cli/commands.def"
#undef COMMAND
};

static void assert_complains(struct outcome outcome, int status, const char *cause) {
    assert_starts(outcome.err, "pokeroguec: ");
    outcome_expect(outcome, status, WORDS(cause));
}
#define assert_refused(cause, ...) assert_complains(PROGRAM_RUN(__VA_ARGS__), 2, cause)

static struct outcome succeed(const char *const *arguments) {
    struct outcome outcome = program_run((struct launch){.arguments = arguments});
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
    return outcome;
}

START_TEST(help_names_every_option_and_command_and_each_command_has_its_own) {
    static const char *const options[] = {"--mode",      "--seed",  "--numtrainers", "--config",
                                          "--no-config", "--color", "--help",        "--version"};
    struct outcome help = succeed(WORDS("--help"));
    assert_starts(help.out, "Usage: pokeroguec ");
    for (int i = 0; i < COUNT_OF(options); i++)
        assert_contains(help.out, options[i]);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(help.out, commands[i]);
        char usage[64];
        snprintf(usage, sizeof usage, "Usage: pokeroguec %s", commands[i]);
        struct outcome own = succeed(WORDS(commands[i], "--help"));
        assert_starts(own.out, usage);
        outcome_free(&own);
        assert_refused("--no-such-option", commands[i], "--no-such-option");
    }
    outcome_free(&help);
    assert_prints(PROGRAM_RUN("versus", "--help"), "--config", "--theme", "--color");
}
END_TEST

START_TEST(version_gives_the_release_the_rules_and_the_licence_whatever_the_config) {
    struct outcome version =
        program_run((struct launch){.arguments = WORDS("--version"), .config = "broken {"});
    ck_assert_int_eq(version.status, 0);
    assert_starts(version.out, "pokeroguec " PACKAGE_VERSION "\n");
    assert_contains(version.out, "Rules version ");
    assert_contains(version.out, "GPLv3+");
    outcome_free(&version);
}
END_TEST

START_TEST(a_value_that_is_not_wholly_a_number_in_range_is_an_error_that_names_the_range) {
    static const char *const wrong[] = {
        "abc", "10x", "-1", "", " 1", "1.5", "18446744073709551616"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(SEED_RANGE, "--seed", wrong[i]);
        assert_refused(SEED_RANGE, "map", "--seed", wrong[i]);
        assert_refused("0 to 200", "--numtrainers", wrong[i]);
        assert_refused("from 1 to ", "simulate", "--mode=classic", "--runs", wrong[i]);
    }
    assert_refused("0 to 200", "--numtrainers=201");
}
END_TEST

START_TEST(a_wrong_option_word_or_command_is_named) {
    assert_refused("--sead", "--sead=1");
    assert_refused("--seed", "--seed");
    assert_refused("--help", "--help=yes");
    assert_refused("classic", "--mode=clasic");
    assert_refused("never", "--color=blue");
    assert_refused("stray", "--mode=classic", "stray");
    assert_refused("did you mean 'simulate'", "simulat");
    assert_refused("--mode", "simulate");
    assert_refused("could be --config, --color, --continue", "--co=x");
    assert_refused("'check-config' must come before", "--no-config", "check-config");
}
END_TEST

START_TEST(an_empty_file_name_is_an_error_that_names_the_option) {
    assert_refused("--level needs a value", "--level=");
    assert_refused("--record needs a value", "--record=");
    assert_refused("--continue= needs a value", "--continue=");
    assert_refused("--config needs a value", "--config=");
    assert_refused("--config needs a value", "check-config", "--config=");
}
END_TEST

START_TEST(the_last_of_config_and_no_config_wins) {
    struct outcome outcome = succeed(WORDS("check-config", "--config=absent.cfg", "--no-config"));
    outcome_free(&outcome);
    outcome = PROGRAM_RUN("check-config", "--no-config", "--config=absent.cfg");
    ck_assert_int_eq(outcome.status, 2);
    outcome_free(&outcome);
}
END_TEST

START_TEST(a_missing_config_is_an_error_only_when_it_was_named) {
    assert_refuses(PROGRAM_RUN("--config=absent.cfg"), "absent.cfg");
    assert_complains(program_run((struct launch){.environment = WORDS("HOME")}), 1,
                     "needs a terminal");
}
END_TEST

START_TEST(the_game_needs_a_terminal) {
    assert_complains(PROGRAM_RUN("--mode=classic"), 1, "needs a terminal");
}
END_TEST

START_TEST(a_failed_write_to_standard_output_is_status_1) {
    const char *const *const launches[] = {
        WORDS("--help"),
        WORDS("--version"),
        WORDS("map", "--seed=1"),
        WORDS("default-config"),
        WORDS("check-config"),
        WORDS("simulate", "--mode=classic", "--numtrainers=0", "--seed=1", "--runs=1000000000")};
    for (int i = 0; i < COUNT_OF(launches); i++)
        assert_complains(
            program_run((struct launch){.arguments = launches[i], .output_path = "/dev/full"}), 1,
            "cannot write to standard output: No space left");
}
END_TEST

START_TEST(simulate_wins_a_game_for_each_seed_and_repeats_itself) {
    struct outcome all = succeed(WORDS("simulate", "--mode=classic", "--seed=7", "--runs=5"));
    assert_starts(all.out, "seed\tresult\tscore\tcommands");
    const char *line = strchr(all.out, '\n');
    for (int seed = 7; seed < 12; seed++) {
        char seed_text[16], start[32];
        snprintf(seed_text, sizeof seed_text, "%d", seed);
        snprintf(start, sizeof start, "\n%d\twon\t", seed);
        assert_starts(line, start);
        struct outcome one = succeed(WORDS("simulate", "--mode", "classic", "--seed", seed_text));
        assert_starts(line, strchr(one.out, '\n'));
        outcome_free(&one);
        line = strchr(line + 1, '\n');
    }
    ck_assert_str_eq(line, "\n");
    outcome_free(&all);
}
END_TEST

START_TEST(simulate_takes_any_number_of_trainers_and_stops_at_the_last_seed) {
    struct outcome crowd = succeed(
        WORDS("simulate", "--mode=classic", "--numtrainers=200", "--seed=18446744073709551615"));
    assert_contains(crowd.out, "\n18446744073709551615\twon\t20000\t");
    outcome_free(&crowd);
    assert_refused("last seed", "simulate", "--mode=classic", "--seed=18446744073709551615",
                   "--runs=2");
}
END_TEST

START_TEST(every_command_takes_version) {
    struct outcome plain = PROGRAM_RUN("--version");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = PROGRAM_RUN(commands[i], "--version");
        ck_assert_int_eq(outcome.status, 0);
        ck_assert_str_eq(outcome.out, plain.out);
        outcome_free(&outcome);
    }
    outcome_free(&plain);
}
END_TEST

Suite *test_suite(void) {
    if (access("/dev/full", W_OK) != 0)
        suite_skip("there is no /dev/full");
    return SUITE("command line", help_names_every_option_and_command_and_each_command_has_its_own,
                 version_gives_the_release_the_rules_and_the_licence_whatever_the_config,
                 a_value_that_is_not_wholly_a_number_in_range_is_an_error_that_names_the_range,
                 a_wrong_option_word_or_command_is_named,
                 an_empty_file_name_is_an_error_that_names_the_option,
                 the_last_of_config_and_no_config_wins,
                 a_missing_config_is_an_error_only_when_it_was_named, the_game_needs_a_terminal,
                 a_failed_write_to_standard_output_is_status_1,
                 simulate_wins_a_game_for_each_seed_and_repeats_itself,
                 simulate_takes_any_number_of_trainers_and_stops_at_the_last_seed,
                 every_command_takes_version);
}

/* advice_test.c - whoever does what an error suggests has a file that works. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "config/key_name.h"
#include "config/read.h"
#include "level/level.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORD_BYTES = 80 };
#define LEVEL "@AD>\n---\n"

/* Of a config or a level in which `word` stands for the $. */
static char *errors_of(const char *form, const char *word) {
    char *text = input_replacing(form, "$", word);
    struct diag diag = {0};
    struct settings settings;
    settings_default(&settings);
    if (*text == '@')
        level_free(level_parse((const uint8_t *)text, strlen(text), "level", &diag));
    else
        settings_read(&settings, (const uint8_t *)text, strlen(text), &diag);
    free(text);
    bool sound = diag.error_count == 0;
    char *errors = input_faults(&diag);
    if (sound)
        *errors = '\0';
    return errors;
}

/* What an error says to write instead; empty if none does. */
static void find_suggestion(const char *errors, char out[WORD_BYTES]) {
    static const char *const leads[][2] = {
        {"known one is '", "'"}, {"did you mean '", "'"}, {"; write ", "\n"}};
    *out = '\0';
    for (int i = 0; i < COUNT_OF(leads); i++) {
        const char *found = strstr(errors, leads[i][0]);
        if (found) {
            found += strlen(leads[i][0]);
            snprintf(out, WORD_BYTES, "%.*s", (int)strcspn(found, leads[i][1]), found);
        }
    }
}

static void assert_works(const char *form, const char *word) {
    char *errors = errors_of(form, word);
    ck_assert_msg(!*errors, "'%s' in %s:\n%s", word, form, errors);
    free(errors);
}

/* Whether there was a suggestion. It must be `expected`, unless that is NULL. */
static bool follow(const char *form, const char *word, const char *expected) {
    char *errors = errors_of(form, word), suggestion[WORD_BYTES];
    find_suggestion(errors, suggestion);
    ck_assert_msg(!expected || (*errors && strcmp(suggestion, expected) == 0), "'%s' in %s:\n%s",
                  word, form, errors);
    free(errors);
    if (*suggestion)
        assert_works(form, suggestion);
    return *suggestion != '\0';
}

/* With each letter but the first doubled, and swapped with the one before. */
static void follow_slips_of(const char *form, const char *name) {
    for (int i = 1; name[i]; i++) {
        char slip[WORD_BYTES];
        snprintf(slip, sizeof slip, "%.*s%s", i + 1, name, name + i);
        ck_assert_msg(follow(form, slip, NULL), "no suggestion for %s", slip);
        snprintf(slip, sizeof slip, "%.*s%c%c%s", i - 1, name, name[i], name[i - 1], name + i + 1);
        follow(form, slip, NULL);
    }
}

START_TEST(a_slip_in_any_name_gets_one_that_works) {
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        follow_slips_of("keys = { $ = \"f9\" }", action_table[action].name);
    for (int style = STYLE_TEXT + 1; style < STYLE_COUNT; style++)
        follow_slips_of("colors = { $ = 3 }", style_names[style]);
    for (int32_t key = PRESS_UP; key < PRESS_F1; key++) {
        char name[KEY_LABEL_BYTES];
        key_spelling(key, name);
        follow_slips_of("keys = { help = \"$\" }", name);
    }
    follow_slips_of("colors = { road = \"$\" }", "bright_green");
    follow_slips_of("$ = true", "screen_reader");
    follow_slips_of(LEVEL "marks = { A = { $ = 3 } }", "speed");
    follow_slips_of(LEVEL "rules = ({ on = \"start\"; do = \"$ A\" })", "teleport");
}
END_TEST

START_TEST(no_control_key_is_suggested_that_cannot_be_bound) {
    for (int letter = 'a'; letter <= 'z'; letter++) {
        char slip[] = {'c', 't', 'l', '-', (char)letter, '\0'};
        ck_assert_int_eq(follow("keys = { rest = \"$\" }", slip, NULL),
                         letter != 'c' && letter != 'z');
    }
}
END_TEST

START_TEST(another_word_gets_no_guess) {
    follow("$ = \"de\"", "keyboard", "");
    follow("$ = false", "sound", "");
    follow("keys = { $ = \"z\" }", "inventory", "");
    follow("keys = { help = \"$\" }", "capslock", "");
    follow("colors = { $ = 3 }", "background", "");
    follow("colors = { road = \"$\" }", "orange", "");
    follow("colors = { road = \"$\" }", "brown", "");
    follow(LEVEL "rules = ({ on = \"start\"; do = \"$ A\" })", "kill", "");
}
END_TEST

START_TEST(a_point_of_the_compass_gets_its_action) {
    static const char *const names[][2] = {{"north", "up"},
                                           {"East", "right"},
                                           {"southwest", "down_left"},
                                           {"run_north-east", "run_up_right"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        follow("keys = { $ = \"z\" }", names[i][0], names[i][1]);
}
END_TEST

START_TEST(quotes_are_suggested_only_where_they_mend_the_value) {
    follow("theme = $;", "light", "\"light\"");
    follow("colors = { road = $; }", "#d7af5f", "\"#d7af5f\"");
    follow("keys = { quit = $ ; }", "\\", "\"\\\\\"");
    follow(LEVEL "name = $;", "Two words", "\"Two words\"");
    follow("glide = $;", "yes", "");
    follow("glide =\n$;", "yes", "");
    follow("numtrainers = $;", "0b1100", "");
    follow("theme = $;", "ligth", "");
    follow(LEVEL "name = $;",
           "A name that is too long to be quoted whole in the message of an error", "");
}
END_TEST

START_TEST(every_value_that_an_error_lists_works) {
    static const char *const forms[] = {"mode = \"$\"",
                                        "theme = \"$\"",
                                        "glide = $",
                                        "colors = { road = \"$\" }",
                                        "@.A>\n---\ngoal = \"$\"",
                                        LEVEL "pace = \"$\"",
                                        LEVEL "marks = { A = { is = \"$\" } }",
                                        LEVEL "marks = { A = { moves = \"$\" } }",
                                        LEVEL "marks = { A = { heading = \"$\" } }"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char *errors = errors_of(forms[i], "xyzzy");
        assert_contains(errors, "one of ");
        char *list = strstr(errors, "one of ") + strlen("one of ");
        list[strcspn(list, "\n")] = '\0';
        char *word = strtok(list, ", ");
        for (; word && strcmp(word, "not") != 0; word = strtok(NULL, ", "))
            assert_works(forms[i], word);
        free(errors);
    }
}
END_TEST

START_TEST(a_misplaced_setting_works_where_it_is_sent) {
    static const char *const names[][2] = {{"up", "keys"}, {"water", "colors"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *errors = errors_of("$ = 3", names[i][0]), form[WORD_BYTES];
        snprintf(form, sizeof form, "belongs inside %s ", names[i][1]);
        assert_contains(errors, form);
        snprintf(form, sizeof form, "%s = { $ = 3 }", names[i][1]);
        assert_works(form, names[i][0]);
        free(errors);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("advice", a_slip_in_any_name_gets_one_that_works,
                 no_control_key_is_suggested_that_cannot_be_bound, another_word_gets_no_guess,
                 a_point_of_the_compass_gets_its_action,
                 quotes_are_suggested_only_where_they_mend_the_value,
                 every_value_that_an_error_lists_works, a_misplaced_setting_works_where_it_is_sent);
}

/* team_code_test.c - teams as one word. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/word.h"
#include "team/code.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/teams.h"

enum { TEAMS_TO_TRY = 300, MAIL_COLUMNS = 72 };

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-";

static enum team_code_fault fault_of(const char *text) {
    struct team_sheet sheet;
    return team_code_read(text, strlen(text), &sheet);
}

static struct team_code sample_code(void) {
    struct team_sheet sheet = teams_sample("01.txt");
    return team_code_write(&sheet);
}

START_TEST(any_team_is_read_back_from_its_code) {
    struct rng rng = {1};
    for (int i = 0; i < TEAMS_TO_TRY; i++) {
        struct team_sheet sheet = teams_arbitrary(&rng);
        struct team_code code = team_code_write(&sheet);
        must(!code.text[strspn(code.text, alphabet)], "%s is no plain word", code.text);
        struct team_sheet again = teams_read(code.text);
        teams_assert_same(&sheet, &again, false);
    }
}
END_TEST

static void check_frozen_code(const struct row *row) {
    struct team_sheet sheet = teams_sample(cell(row, "", "file"));
    struct team_sheet decoded = teams_read(cell(row, "", "code"));
    teams_assert_same(&sheet, &decoded, false);
}

START_TEST(released_codes_keep_their_meaning) {
    ck_assert_int_eq(for_each_row("tests/data/teams/codes.tsv", check_frozen_code), 6);
}
END_TEST

START_TEST(a_code_survives_lower_case_and_being_wrapped_and_quoted) {
    struct team_code code = sample_code();
    struct bytes mailed = {0};
    for (int i = 0; code.text[i]; i++) {
        if (i % MAIL_COLUMNS == 0)
            bytes_append(&mailed, "\r\n> ", strlen("\r\n> "));
        bytes_append(&mailed, &(char){(char)word_lower(code.text[i])}, 1);
    }
    bytes_append(&mailed, "", 1);
    struct team_sheet sheet = teams_read((const char *)mailed.data);
    struct team_code again = team_code_write(&sheet);
    ck_assert_str_eq(again.text, code.text);
    bytes_free(&mailed);
}
END_TEST

START_TEST(any_wrong_missing_or_swapped_character_is_refused) {
    const struct team_code code = sample_code();
    for (size_t at = 0; code.text[at]; at++) {
        struct team_code slip = code;
        for (const char *wrong = alphabet; *wrong; wrong++) {
            slip.text[at] = *wrong;
            must(*wrong == code.text[at] || fault_of(slip.text) != TEAM_CODE_SOUND, "%s",
                 slip.text);
        }
        slip.text[at] = code.text[at + 1];
        slip.text[at + 1] = code.text[at];
        must(code.text[at] == code.text[at + 1] || fault_of(slip.text) != TEAM_CODE_SOUND, "%s",
             slip.text);
        memcpy(slip.text + at, code.text + at + 1, sizeof code.text - at - 1);
        must(fault_of(slip.text) != TEAM_CODE_SOUND, "%s", slip.text);
    }
}
END_TEST

START_TEST(a_later_version_is_told_from_a_slip) {
    struct team_code code = sample_code();
    code.text[strlen("PRC")]++;
    ck_assert_int_eq(fault_of(code.text), TEAM_CODE_NEWER);
    ck_assert_int_eq(fault_of("PRC1-"), TEAM_CODE_MISTYPED);
}
END_TEST

START_TEST(a_slip_in_the_prefix_is_still_taken_for_a_mistyped_code) {
    static const char *const prefixes[] = {"PCR1-", "PRCl-", "PRC1_", "PRC-", "RC1-", "PPRC1-", ""};
    const struct team_code code = sample_code();
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        char slip[2 * TEAM_CODE_MAX];
        snprintf(slip, sizeof slip, "%s%s", prefixes[i], code.text + strlen("PRC1-"));
        must(team_code_starts(slip) && fault_of(slip) == TEAM_CODE_MISTYPED, "%s", slip);
    }
    ck_assert(!team_code_starts("PRC1.txt"));
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "team code", any_team_is_read_back_from_its_code, released_codes_keep_their_meaning,
        a_code_survives_lower_case_and_being_wrapped_and_quoted,
        any_wrong_missing_or_swapped_character_is_refused, a_later_version_is_told_from_a_slip,
        a_slip_in_the_prefix_is_still_taken_for_a_mistyped_code);
}

/* team_text_test.c - teams as Showdown's text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/hidden_power.h"
#include "team/code.h"
#include "team/names.h"
#include "team/text_reader.h"
#include "team/text_writer.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"
#include "tests/support/teams.h"

#include <stdlib.h>

enum { TEAMS_TO_TRY = 300, SLIPS_TO_TRY = 300 };

static struct creature first_of(const char *text) { return teams_read(text).entries[0].creature; }

static void assert_faults_of(int number, const char *text, const char *expected) {
    struct team_sheet sheet;
    struct diag diag = {0};
    bool sound = team_text_read((const uint8_t *)text, strlen(text), number, &sheet, &diag);
    ck_assert(sound == (diag.error_count == 0));
    input_assert_faults(&diag, expected);
}

static void assert_faults(const char *text, const char *expected) {
    assert_faults_of(1, text, expected);
}

static void assert_round_trip(const struct team_sheet *sheet) {
    char *text = team_text_write(sheet);
    struct team_sheet again = teams_read(text);
    teams_assert_same(sheet, &again, true);
    free(text);
}

START_TEST(any_team_is_read_back_from_its_text) {
    struct rng rng = {1};
    for (int i = 0; i < TEAMS_TO_TRY; i++) {
        struct team_sheet sheet = teams_arbitrary(&rng);
        assert_round_trip(&sheet);
    }
}
END_TEST

START_TEST(the_standard_form_is_showdowns) {
    struct team_sheet sheet = teams_read("Kite (salamence) (F) @ leftovers\n"
                                         "~ Hidden Power Grass\n-brickbreak\nNaive nature\n"
                                         "EVs: 252 Spd / 4 Atk / 252 SAtk\nLevel: 50\n");
    char *text = team_text_write(&sheet);
    ck_assert_str_eq(text, "Kite (Salamence) (F) @ Leftovers\nAbility: Intimidate\nLevel: 50\n"
                           "EVs: 4 Atk / 252 SpA / 252 Spe\nNaive Nature\nIVs: 30 Atk / 30 SpA\n"
                           "- Hidden Power [Grass]\n- Brick Break\n");
    free(text);
}
END_TEST

START_TEST(a_file_reads_the_same_however_it_was_saved) {
    char *unended = input_from_source_tree("tests/data/teams/05.txt");
    char *text = input_repeating(unended, "", 0, "\n");
    free(unended);
    struct team_sheet clean = teams_read(text);
    for (int form = 0; form < SAVED_FORM_COUNT; form++) {
        struct bytes saved = input_saved_as(text, (enum saved_form)form);
        struct team_sheet sheet;
        struct diag diag = {0};
        ck_assert_msg(team_text_read(saved.data, saved.length, 1, &sheet, &diag), "form %d", form);
        teams_assert_same(&clean, &sheet, true);
        diag_free(&diag);
        bytes_free(&saved);
    }
    free(text);
}
END_TEST

START_TEST(hidden_power_of_each_type_gets_ivs_that_give_it) {
    for (int type = TYPE_NORMAL + 1; type < TYPE_COUNT; type++) {
        char text[FILENAME_MAX];
        snprintf(text, sizeof text, "Unown-B\n- Hidden Power [%s]", team_name(DEX_TYPE, type));
        struct creature unown = first_of(text);
        unown.hidden_type = TYPE_NORMAL;
        ck_assert_int_eq(hidden_power_type(&unown), type);
    }
    struct creature stated = first_of("Unown\nIVs: 0 Atk\n- Hidden Power [Fire]");
    ck_assert_int_eq(stated.ivs[STAT_SPEED], IV_MAX);
    ck_assert_int_eq(hidden_power_type(&stated), TYPE_FIRE);
}
END_TEST

START_TEST(old_and_awkward_names_are_known) {
    ck_assert_int_eq(first_of("Nidoran♀\n- Tackle").species, SPECIES_NIDORAN_F);
    ck_assert_int_eq(first_of("Nidoran-M\n- Tackle").species, SPECIES_NIDORAN_M);
    ck_assert_int_eq(first_of("Farfetch’d @ Leek\n- Cut").item, ITEM_STICK);
    ck_assert_int_eq(first_of("Mew (Mr. Mime)\n- Faint Attack").species, SPECIES_MR_MIME);
    ck_assert_int_eq(first_of("Mew\n- Hi Jump Kick").moves[0], MOVE_HIGH_JUMP_KICK);
    ck_assert_int_eq(first_of("Mew\n- Frustration").friendship, 0);
    ck_assert_int_eq(first_of("Deoxys-Attack\n- Cut").stats[STAT_ATTACK], 396);
    ck_assert_int_eq(first_of("Deoxys-Speed\n- Cut").stats[STAT_SPEED], 396);
    struct creature old = first_of("Mew\nEVs: 8 Spd / 4 SpD\n- Cut");
    ck_assert(old.evs[STAT_SPEED] == 8 && old.evs[STAT_SP_DEFENSE] == 4);
}
END_TEST

static void assert_reads_as(const char *pasted, const char *standard) {
    struct team_sheet found = teams_read(pasted), expected = teams_read(standard);
    teams_assert_same(&expected, &found, true);
}

START_TEST(the_first_of_an_analysis_choices_is_taken) {
    const char *standard = "Gengar @ Leftovers\nAbility: Static\nTimid Nature\n"
                           "- Hidden Power [Fire]\n- Toxic";
    assert_reads_as("Gengar @ Leftovers / Lum Berry\nAbility: Static / Levitate\n"
                    "Timid / Modest / Bold Nature\n- HP Fire / HP Ice\n- Toxic/Haze",
                    standard);
    assert_reads_as("Gengar\nitem: Leftovers/Lum Berry\nability: Static\nnature: Timid/Modest\n"
                    "move 1: Hidden Power Fire 70\nmove 2: Toxic / Haze",
                    standard);
    assert_reads_as("Mew\nItem:\nAbility:\nMove 1: Cut\nMove 2:", "Mew\n- Cut");
}
END_TEST

START_TEST(what_chats_and_word_processors_add_is_passed_over) {
    const char *standard = "Ho-Oh @ King's Rock\n- Will-O-Wisp\n- Double-Edge\n\nNidoran-F\n- Cut";
    assert_reads_as("```\nHo‑Oh @ King‘s Rock\n‐ Will‑O‑Wisp\n\u200e· Double–Edge\n___\n"
                    "Nidoran♀\ufe0f\n- Cut\n```\n",
                    standard);
    assert_reads_as("> Ho-Oh @ Kingʼs Rock\r\n> - Will-O-Wisp\r\n> - Double-Edge\r\n>\r\n"
                    "> Nidoran-F\r\n> - Cut\r\n",
                    standard);
    struct team_sheet sheet = teams_read("> <> (Mew)\n- Cut");
    ck_assert_str_eq(sheet.entries[0].nickname, "> <>");

    char fenced[2 * TEAM_CODE_MAX];
    sheet = teams_read(standard);
    snprintf(fenced, sizeof fenced, "```\n%s\n```", team_code_write(&sheet).text);
    assert_reads_as(fenced, standard);
}
END_TEST

START_TEST(an_item_of_no_use_in_battle_is_left_out_with_a_note) {
    const char *text = "Blissey @ Mail\n- Cut\n\nMew @ Poke Ball\n- Cut";
    assert_faults(text, "1: warning: 'Mail' does nothing\n4: warning: 'Poke Ball' does nothing");
    assert_faults("Mew @ Potion\n- Cut", "1: Potion is not an item that can be held");
}
END_TEST

START_TEST(every_line_that_cannot_be_played_is_reported_with_the_nearest_name) {
    assert_faults("Pikachoo @ Leftover\nAbility: Statik\nLevel: 101\nEVs: 256 Atk\nJoly Nature\n"
                  "- Thunderbol\n- Cut\n- Fly\n- Surf\n- Dig\n",
                  "1: unknown species 'Pikachoo'; the nearest is 'Pikachu'\n"
                  "1: unknown item 'Leftover'; the nearest is 'Leftovers'\n"
                  "2: unknown ability 'Statik'; the nearest is 'Static'\n"
                  "3: Level must be a whole number from 1 to 100\n"
                  "4: EVs must be a whole number from 0 to 255\n"
                  "5: unknown nature 'Joly'; the nearest is 'Jolly'\n"
                  "6: unknown move 'Thunderbol'; the nearest is 'Thunderbolt'\n"
                  "10: a creature has at most four moves");
    char *seven = input_repeating("", "Mew\n- Cut\n\n", PARTY_MAX + 1, "");
    assert_faults(seven, "19: a team has at most six creatures");
    free(seven);
}
END_TEST

START_TEST(a_layout_that_would_lose_part_of_a_team_is_refused) {
    assert_faults("Mew\n[Synchronize] @ Leftovers\n- Cut", "2: this layout is not understood");
    assert_faults("Mew\n- Cut\nMewtwo\n- Fly", "3: a blank line must come before a creature");
    assert_faults("Mew||leftovers||cut|||||||", "1: a line with | is Showdown's packed format");
    assert_faults("\n\n", "0: the team has no creatures");
}
END_TEST

START_TEST(a_text_of_nothing_but_unknown_lines_is_given_up_on) {
    char *text = input_repeating("Mew\n", "x\n", TEAM_TEXT_BYTES_MAX / 4, "");
    struct team_sheet sheet;
    struct diag diag = {0};
    ck_assert(!team_text_read((const uint8_t *)text, strlen(text), 1, &sheet, &diag));
    ck_assert(diag.abandoned);
    diag_free(&diag);
    free(text);
}
END_TEST

START_TEST(later_generations_get_one_note) {
    assert_faults("Mew\nTera Type: Fire\nDynamax Level: 3\n- Cut",
                  "2: warning: lines from later generations");
}
END_TEST

START_TEST(a_backups_teams_are_counted_and_named) {
    const char *backup = "=== [gen3] A/One ===\n\nMew\n- Cut\n\n=== Two ===\n\nMewtwo\n- Cut\n";
    struct team_sheet sheet;
    struct diag diag = {0};
    ck_assert(team_text_read((const uint8_t *)backup, strlen(backup), 2, &sheet, &diag));
    ck_assert_str_eq(sheet.name, "Two");
    ck_assert(sheet.count == 1 && sheet.entries[0].creature.species == SPECIES_MEWTWO);
    sheet = teams_read(backup);
    ck_assert_str_eq(sheet.name, "One");
    assert_faults_of(3, backup, "0: there is no team 3; the last is team 2");
}
END_TEST

START_TEST(names_lose_their_control_characters) {
    struct team_sheet sheet = teams_read("=== a\033[2Jb ===\n\nx\033]0;y\a\xc2\x9b (Mew)\n- Cut");
    ck_assert_str_eq(sheet.name, "a[2Jb");
    ck_assert_str_eq(sheet.entries[0].nickname, "x]0;y");
}
END_TEST

START_TEST(a_mistyped_file_is_refused_with_a_cause_or_is_a_team) {
    char *text = input_from_source_tree("tests/data/teams/02.txt");
    struct rng rng = {2};
    for (int i = 0; i < SLIPS_TO_TRY; i++) {
        struct bytes slipped = input_mistyped(text, &rng);
        struct team_sheet sheet;
        struct diag diag = {0};
        if (team_text_read(slipped.data, slipped.length, 1, &sheet, &diag))
            assert_round_trip(&sheet);
        else
            ck_assert_int_gt(diag.error_count, 0);
        diag_free(&diag);
        bytes_free(&slipped);
    }
    free(text);
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "team text", any_team_is_read_back_from_its_text, the_standard_form_is_showdowns,
        a_file_reads_the_same_however_it_was_saved, hidden_power_of_each_type_gets_ivs_that_give_it,
        old_and_awkward_names_are_known, the_first_of_an_analysis_choices_is_taken,
        what_chats_and_word_processors_add_is_passed_over,
        an_item_of_no_use_in_battle_is_left_out_with_a_note,
        every_line_that_cannot_be_played_is_reported_with_the_nearest_name,
        a_layout_that_would_lose_part_of_a_team_is_refused, later_generations_get_one_note,
        a_text_of_nothing_but_unknown_lines_is_given_up_on, a_backups_teams_are_counted_and_named,
        names_lose_their_control_characters, a_mistyped_file_is_refused_with_a_cause_or_is_a_team);
}

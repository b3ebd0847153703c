/* versus_play_test.c - teams on the command line, and versus as a player meets it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/adventure.h"
#include "team/code.h"
#include "team/text_reader.h"
#include "tests/support/battles.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/pty.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/teams.h"

#include <signal.h>

#define STRONG "Mewtwo @ Twisted Spoon\n- Psychic\n- Splash\n"
#define WEAK "Magikarp @ Quick Claw\nLevel: 5\n- Flail\n"

enum { PROMPTS_MAX = 10 };

static struct home_path sample_path(const char *name) {
    struct home_path path;
    snprintf(path.text, sizeof path.text, "%s/tests/data/teams/%s", getenv("TOP_SRCDIR"), name);
    return path;
}

static void check_read_as_expected(const struct row *row) {
    char line[FILENAME_MAX] = "";
    for (int i = 1; i < COLUMNS_MAX && row->values[i]; i++)
        snprintf(line + strlen(line), sizeof line - strlen(line), "%s%s%s", i == 1 ? "\n" : "",
                 row->values[i], row->values[i + 1] ? "\t" : "\n");
    struct home_path path = sample_path(cell(row, "", "file"));
    struct outcome outcome = PROGRAM_RUN("team", path.text, "--tsv");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, line);
    outcome_free(&outcome);
}

START_TEST(players_teams_are_read_as_showdown_reads_them) {
    ck_assert_int_eq(for_each_row("tests/data/teams/expected.tsv", check_read_as_expected), 36);
}
END_TEST

START_TEST(bad_teams_and_options_are_refused_with_their_place) {
    home_write("bad.txt", "Mew\n- Psycic\n");
    char *huge = input_repeating("", "          \n", TEAM_TEXT_BYTES_MAX / 10, STRONG);
    home_write("huge.txt", huge);
    free(huge);
    assert_refuses(PROGRAM_RUN("team", "bad.txt"), "bad.txt:2: unknown move 'Psycic'");
    assert_refuses(PROGRAM_RUN("duel", "random", "bad.txt"), "bad.txt:2:");
    assert_refuses(PROGRAM_RUN("versus", "bad.txt"), "bad.txt:2:");
    assert_refuses(PROGRAM_RUN("team", "huge.txt"), "huge.txt");
    assert_refuses(PROGRAM_RUN("team", "PRC1-ABC"), "mistyped");
    assert_refuses(PROGRAM_RUN("versus", "--players=2", "--skill=wild"), "cannot go with");
    assert_refuses(PROGRAM_RUN("versus", "--record=bad.txt"), "never overwrites");
    /* One text for both sides is read once, as standard input must be. */
    static const char *const commands[] = {"duel", "versus"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = PROGRAM_RUN(commands[i], "-", "-");
        ck_assert_str_eq(outcome.err, "-: the team has no creatures\n");
        outcome_free(&outcome);
    }
}
END_TEST

static struct pty *open_lobby(void) {
    struct pty *pty = PTY_START("--seed=1");
    pty_type(pty, TYPE_HOME);
    for (int row = pty_find(pty, "Continue", 0).y; row < pty_find(pty, "Versus", 0).y; row++)
        pty_type(pty, TYPE_DOWN);
    pty_type(pty, TYPE_ENTER);
    pty_wait_for(pty, "Start the battle");
    return pty;
}

START_TEST(a_pasted_team_beats_a_file_and_the_battle_is_reviewed_and_played_again) {
    home_write(TEAMS "fish.txt", WEAK);
    struct pty *pty = open_lobby();
    pty_type(pty, TYPE_DOWN PASTE("Mewthree\r- Quit"));
    assert_shows(pty, "line 1: unknown species 'Mewthree'");
    pty_type(pty, PASTE("Deoxys-Speed\r- Spikes"));
    assert_shows(pty, "Deoxys-S     Lv 100");
    pty_type(pty, PASTE("Mewtwo\r\r- Psychic\r\r"));
    assert_shows(pty, "Pressure");
    pty_type(pty, TYPE_ENTER "1" TYPE_DOWN TYPE_ENTER TYPE_DOWN TYPE_DOWN TYPE_ENTER);
    assert_shows(pty, "Magikarp     Lv 50");
    pty_type(pty, TYPE_HOME TYPE_ENTER "1");
    pty_wait_for(pty, "You win!");
    pty_type(pty, "R");
    pty_wait_for(pty, "No decision was costly");
    pty_type(pty, TYPE_ESCAPE TYPE_ENTER);
    pty_wait_for(pty, "Pasted team");
    pty_type(pty, TYPE_ENTER);
    pty_wait_for(pty, "Psychic");
    pty_close(pty);
}
END_TEST

START_TEST(giving_up_is_not_called_being_beaten) {
    home_write("a.txt", STRONG);
    battles_hurry();
    struct pty *pty = PTY_START("versus", "a.txt", "a.txt");
    pty_type(pty, "r2" TYPE_ENTER);
    pty_wait_for(pty, "You give up.");
    pty_close(pty);
}
END_TEST

START_TEST(a_refused_line_is_shown_in_whole_characters) {
    char *line = input_repeating("x", "é", 70, "");
    struct pty *pty = open_lobby();
    pty_type(pty, TYPE_DOWN PASTE("x"));
    pty_type(pty, line + 1);
    assert_shows(pty, line);
    pty_close(pty);
    free(line);
}
END_TEST

START_TEST(a_code_can_be_typed_and_kept) {
    struct team_sheet sheet = teams_read(STRONG);
    struct team_code code = team_code_write(&sheet);
    struct pty *pty = open_lobby();
    pty_type(pty, TYPE_DOWN TYPE_ENTER TYPE_ENTER);
    pty_type(pty, code.text);
    pty_type(pty, "Q");
    assert_shows(pty, "mistyped");
    pty_type(pty, "\177" TYPE_ENTER "2");
    pty_wait_for(pty, "Start the battle");
    pty_close(pty);
    assert_prints(PROGRAM_RUN("team", TEAMS "pasted.txt", "--code"), code.text);
}
END_TEST

START_TEST(two_players_see_neither_the_others_order_nor_its_secrets) {
    battles_hurry();
    home_write("a.txt", STRONG);
    home_write("b.txt", WEAK);
    char *second_players_screens[2];
    for (int move = 0; move < 2; move++) {
        struct pty *pty = PTY_START("versus", "a.txt", "b.txt", "--players=2", "--seed=1");
        pty_wait_for(pty, "P1 Mewtwo enters");
        assert_not_shown(pty, "Twisted Spoon");
        pty_type(pty, TYPE_ENTER);
        assert_shows(pty, "Twisted Spoon");
        assert_not_shown(pty, "Quick Claw");
        pty_type(pty, move ? TYPE_DOWN TYPE_ENTER : "1");
        pty_wait_for(pty, "Player 2 chooses");
        pty_type(pty, TYPE_ENTER);
        assert_shows(pty, "Quick Claw");
        second_players_screens[move] = strdup(pty->screen->text);
        pty_type(pty, "1");
        pty_wait_for(pty, move ? "Player 1 chooses" : "Player 1 wins!");
        pty_close(pty);
    }
    ck_assert_str_eq(second_players_screens[0], second_players_screens[1]);
    free(second_players_screens[0]);
    free(second_players_screens[1]);
}
END_TEST

START_TEST(a_battle_that_is_killed_goes_on_verifies_and_gives_up_its_teams) {
    battles_hurry();
    home_write("a.txt", STRONG);
    home_write("b.txt", WEAK "\n" WEAK);
    struct pty *pty = PTY_START("versus", "a.txt", "b.txt", "--record=a.run");
    pty_type(pty, "1");
    pty_signal(pty, SIGKILL);
    pty_wait_for_exit(pty);
    pty_close(pty);
    pty = PTY_START("--continue");
    pty_type(pty, "1");
    pty_wait_for(pty, "You win!");
    pty_type(pty, TYPE_ENTER);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);

    runs_move_home();
    ck_assert_int_eq(runs_verify("a.run").finding, FINDING_MATCHES);
    assert_prints(PROGRAM_RUN("team", "a.run:2"), "Magikarp");
}
END_TEST

START_TEST(the_hall_of_fame_shows_a_code_and_the_champion_is_offered_in_versus) {
    struct play *play = battles_adventure(CREATURE(MEWTWO, 100, MOVE_SWIFT));
    battles_meet(play, CREATURE(MAGIKARP, 2, MOVE_SPLASH));
    field_drop_first_contact(&play->game.field);
    play->game.setup.trainer_count = ADVENTURE_DEFAULT_TRAINERS;
    play->game.adventure.opponent = (struct opponent){OPPONENT_ELITE, LEAGUE_BATTLES - 1};
    play->game.adventure.league_wins = LEAGUE_BATTLES - 1;
    for (int i = 0; i < PROMPTS_MAX && play->game.phase != PHASE_HALL_OF_FAME; i++)
        play_apply(play, (struct command){.kind = game_choices(&play->game).list[0].kind});
    struct pty *pty = battles_show(play);
    struct team_sheet shown = teams_read(pty_line_with(pty, "PRC1-"));
    ck_assert_int_eq(shown.entries[0].creature.species, SPECIES_MEWTWO);
    pty_close(pty);

    pty = open_lobby();
    assert_shows(pty, "Champion of run 1");
    assert_shows(pty, "Mewtwo");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("versus play", players_teams_are_read_as_showdown_reads_them,
                 bad_teams_and_options_are_refused_with_their_place,
                 a_pasted_team_beats_a_file_and_the_battle_is_reviewed_and_played_again,
                 giving_up_is_not_called_being_beaten, a_refused_line_is_shown_in_whole_characters,
                 a_code_can_be_typed_and_kept,
                 the_hall_of_fame_shows_a_code_and_the_champion_is_offered_in_versus,
                 two_players_see_neither_the_others_order_nor_its_secrets,
                 a_battle_that_is_killed_goes_on_verifies_and_gives_up_its_teams);
}

/* between_runs_test.c - New Adventure, the profile's screens and commands, and the end of a run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/arcade_pty.h"
#include "tests/support/endings.h"
#include "tests/support/home.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"
#include "tests/support/teams.h"

static void win_with_catches(struct play *play) {
    play->game.adventure.dex[SPECIES_GYARADOS] = DEX_CAUGHT;
    play->game.adventure.dex[SPECIES_DITTO] = DEX_CAUGHT;
    endings_win(play);
}

START_TEST(a_wrong_rank_challenge_or_starter_names_its_cause_and_the_nearest) {
    static const char *const cases[][4] = {
        {"--rank=16", "--seed=1", "0 to 15", "--rank=15"},
        {"--challenge=invers", "--seed=1", "unknown challenge", "'inverse'"},
        {"--challenge=monotype-fier", "--seed=1", "unknown challenge", "'monotype-fire'"},
        {"--challenge=monotype-ice", "--challenge=monotype-bug", "only one", "monotype-bug"},
        {"--starters=bulbasuar", "--seed=1", "unknown species", "'Bulbasaur'"},
        {"--starters=raichu", "--seed=1", "is evolved", "'Pichu'"},
        {"--starters=charizard", "--challenge=monotype-water", "is evolved", "'Squirtle'"},
        {"--starters=ditto,ditto", "--seed=1", "only once", "did you mean"},
        {"--starters=eevee,snorlax", "--seed=1", "the budget is 10", "did you mean"},
        {"--starters=ditto", "--challenge=monotype-fire", "not of the type", "did you mean"},
        {"--starters=ditto,unown", "--challenge=solo", "solo run", "Unown"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(PROGRAM_RUN("simulate", cases[i][0], cases[i][1]), cases[i][2], cases[i][3]);
}
END_TEST

START_TEST(the_commands_print_the_profile_the_history_and_a_summary) {
    runs_move_home();
    assert_prints(PROGRAM_RUN("profile"), "runs: 0\nwins: 0\nrank: 0\nspecies: 0\nstarters: 0\n");
    endings_play(ROGUE_PLAN(7,
                            .variant = {.challenges = 1 << CHALLENGE_INVERSE,
                                        .starters = {SPECIES_NIDORAN_F}},
                            .record_path = "a.run"),
                 win_with_catches);
    assert_prints(PROGRAM_RUN("profile"), "runs: 1\nwins: 1\nrank: 1\nspecies: 3\nstarters: 3\n",
                  "Magikarp");
    assert_prints(PROGRAM_RUN("history"), "file\tdate\tseed\tdifficulty\trank\tresult\tscore\t",
                  "\t7\trogue\t0\twon\t", "\tinverse\tnidoran-f\t");
    assert_prints(PROGRAM_RUN("summary", "a.run"), "Lv 100: Swift", "Meadow 0,0",
                  "Rival Corvin: won on turn 1",
                  "pokeroguec --mode=adventure --seed=7 --difficulty=rogue "
                  "--challenge=inverse --starters=nidoran-f\n");
    saved_copy_sample("1.0/classic.run", "classic.run");
    assert_prints(PROGRAM_RUN("summary", "classic.run"), "Classic", "Seed: ");
    struct play *play =
        teams_versus("Mew\n- Cut", "Zip (Deoxys-Speed)\n- Fly", VERSUS_SECOND_PLAYER, "b.run");
    play_apply(play, (struct command){.kind = COMMAND_FLEE});
    play_end(play);
    assert_prints(PROGRAM_RUN("summary", "b.run"), "Player 2 wins!",
                  "Player 1\n  Mew Lv 100: Cut\n\nPlayer 2\n  Zip (Deoxys-S) Lv 100: Fly");
    saved_damage("a.run", runs_size("a.run") / 2);
    assert_refuses(PROGRAM_RUN("summary", "a.run"), "a.run: ", "damaged");
}
END_TEST

START_TEST(a_new_player_sees_nothing_of_it_until_a_run_ends_and_then_what_it_earned) {
    runs_move_home();
    home_write(SAVES "empty.run", "");
    struct pty *pty = pty_start((struct launch){0});
    assert_not_shown(pty, "Profile");
    assert_line_of(pty, "Continue", "No adventure is under way");
    menu_choose(pty, "Adventure");
    assert_shows(pty, "Choose your first creature");
    pty_close(pty);

    endings_play(ROGUE_PLAN(1), win_with_catches);
    pty = pty_start((struct launch){0});
    assert_shows(pty, "Profile");
    menu_choose(pty, "Continue");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "What this run earned");
    assert_shows(pty, "Rank 1: ");
    pty_type(pty, TYPE_END);
    assert_shows(pty, "--seed=1 --difficulty=rogue");
    pty_type(pty, TYPE_ENTER "#");
    assert_shows(pty, "The run was won.");
    pty_close(pty);
}
END_TEST

START_TEST(new_adventure_offers_what_is_unlocked_and_remembers_the_choice) {
    runs_move_home();
    endings_play(ROGUE_PLAN(1), win_with_catches);
    struct pty *pty = PTY_START("--record=a.run");
    menu_choose(pty, "Adventure");
    pty_type(pty, TYPE_DOWN TYPE_DOWN TYPE_RIGHT TYPE_DOWN TYPE_DOWN TYPE_RIGHT TYPE_RIGHT);
    menu_choose(pty, "Solo");
    menu_choose(pty, "Starters");
    pty_type(pty, "/ditt" TYPE_ENTER TYPE_ENTER TYPE_ESCAPE);
    menu_choose(pty, "Magikarp");
    assert_shows(pty, "A solo run has one starter");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "Score: 220%");
    menu_choose(pty, "Start");
    pty_close(pty);
    assert_prints(PROGRAM_RUN("summary", "a.run"),
                  "--difficulty=rogue --rank=1 --challenge=solo --starters=ditto\n");

    pty = pty_start((struct launch){0});
    menu_choose(pty, "Adventure");
    assert_line_of(pty, "Difficulty", "Rogue");
    assert_line_of(pty, "Starters", "Ditto");
    assert_line_of(pty, "Solo", "[x]");
    pty_close(pty);
}
END_TEST

START_TEST(options_beyond_what_is_unlocked_make_a_custom_run) {
    runs_move_home();
    endings_play(ROGUE_PLAN(1), win_with_catches);
    static const char *const options[] = {"--rank=1", "--rank=2", "--starters=ditto",
                                          "--starters=unown"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        struct pty *pty = PTY_START(options[i]);
        ck_assert_int_eq(pty_shows(pty, "custom run"), i % 2);
        pty_close(pty);
    }
}
END_TEST

START_TEST(from_the_history_a_run_is_read_watched_reviewed_and_played_again) {
    runs_move_home();
    endings_play(ROGUE_PLAN(77), endings_lose);
    struct pty *pty = pty_start((struct launch){0});
    menu_choose(pty, "Profile");
    menu_choose(pty, "History");
    assert_line_of(pty, "lost", "Rogue");
    pty_type(pty, TYPE_ENTER "1");
    assert_shows(pty, "Mewtwo: lost on turn 1");
    pty_type(pty, TYPE_ESCAPE TYPE_ENTER "3");
    assert_contains(pty->screen->lines[0], "Review");
    pty_type(pty, TYPE_ESCAPE TYPE_ENTER "2");
    assert_not_shown(pty, "History");
    pty_type(pty, TYPE_ESCAPE TYPE_ENTER "4" TYPE_ENTER "Q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
    assert_prints(PROGRAM_RUN("saves"), "\t77\tunfinished\t");
}
END_TEST

START_TEST(a_daily_run_ends_with_lines_to_share) {
    runs_move_home();
    endings_play(ROGUE_PLAN(20270102, .daily = true, .record_path = "a.run"), endings_win);
    struct pty *pty = PTY_START("--continue=a.run");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    pty_wait_for(pty, "pokeroguec daily 2027-01-02: Rogue, ");
    assert_shows(pty, "Badges [####]  League [#####]");
    assert_shows(pty, ", par ");
    assert_not_shown(pty, "to set the par");
    ck_assert(pty_has_sent(pty, "to set the par"));
    pty_quit(pty);
    assert_shows(pty, "Days in a row: 1");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("between runs", a_wrong_rank_challenge_or_starter_names_its_cause_and_the_nearest,
                 the_commands_print_the_profile_the_history_and_a_summary,
                 a_new_player_sees_nothing_of_it_until_a_run_ends_and_then_what_it_earned,
                 new_adventure_offers_what_is_unlocked_and_remembers_the_choice,
                 options_beyond_what_is_unlocked_make_a_custom_run,
                 from_the_history_a_run_is_read_watched_reviewed_and_played_again,
                 a_daily_run_ends_with_lines_to_share);
}

/* run_commands_test.c - --record, --continue, replay and verify, as far as they need no terminal.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "tests/support/home.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

START_TEST(a_simulated_game_verifies_with_as_many_commands_as_were_played) {
    struct outcome game = PROGRAM_RUN("simulate", "--mode=classic", "--seed=3", "--record=a.run");
    char line[64];
    snprintf(line, sizeof line, "a.run: ok, commands %ld, skipped 0\n",
             strtol(strrchr(game.out, '\t'), NULL, 10));
    assert_prints(PROGRAM_RUN("verify", "a.run"), line);
    outcome_free(&game);
}
END_TEST

START_TEST(an_adventure_simulated_with_a_skill_and_a_charm_verifies) {
    runs_move_home();
    assert_prints(PROGRAM_RUN("simulate", "--mode=adventure", "--difficulty=nuzlocke", "--seed=3",
                              "--skill=masher", "--charm=worn boots", "--record=a.run"),
                  "\tWorn Boots");
    assert_prints(PROGRAM_RUN("verify", "a.run"), "a.run: ok");
    assert_refuses(PROGRAM_RUN("simulate", "--mode=adventure", "--charm=Worn Bots"),
                   "'Worn Boots'?");
    assert_refuses(PROGRAM_RUN("simulate", "--mode=adventure", "--skill=champion"), "hoarder");
    assert_refuses(PROGRAM_RUN("simulate", "--mode=classic", "--skill=blunt"), "--mode=adventure");
}
END_TEST

START_TEST(record_refuses_an_existing_file_a_missing_folder_and_several_games) {
    runs_move_home();
    home_write("a.run", "mine");
    assert_refuses(PROGRAM_RUN("--record=a.run"), "a.run already exists");
    assert_refuses(PROGRAM_RUN("simulate", "--mode=classic", "--record=a.run"),
                   "a.run already exists");
    runs_assert_bytes("a.run", (const uint8_t *)"mine", 4);
    assert_fails(PROGRAM_RUN("--mode=classic", "--record=no/b.run"),
                 "no/b.run: cannot write the file");
    assert_refuses(PROGRAM_RUN("simulate", "--mode=classic", "--runs=2", "--record=b.run"),
                   "--runs");
    assert_refuses(PROGRAM_RUN("--record="), "--record needs a value");
    ck_assert(!file_exists("b.run"));
}
END_TEST

START_TEST(a_game_that_finds_no_terminal_leaves_no_new_file_and_keeps_an_old_one) {
    runs_move_home();
    assert_fails(PROGRAM_RUN("--mode=classic", "--record=a.run"), "terminal");
    ck_assert(!file_exists("a.run"));
    play_end(runs_start(MODE_CLASSIC, 1, "a.run"));
    assert_fails(PROGRAM_RUN("--continue", "a.run"), "terminal");
    assert_fails(PROGRAM_RUN("replay", "a.run"), "terminal");
    assert_prints(PROGRAM_RUN("verify", "a.run"), "a.run: ok");
}
END_TEST

START_TEST(what_is_no_run_file_is_named_with_the_cause) {
    runs_move_home();
    home_write("text", "This is longer than a header.\n");
    ck_assert(mkdir("folder", S_IRWXU) == 0 && mkfifo("pipe", S_IRWXU) == 0);
    static const char *const uses[] = {"--continue", "replay", "verify"};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        assert_refuses(PROGRAM_RUN(uses[i], "text"), "text: this is not a saved or recorded game");
        assert_refuses(PROGRAM_RUN(uses[i], "gone"), "gone: cannot read the file: ");
        assert_refuses(PROGRAM_RUN(uses[i], "folder"), "folder: this is not a regular file");
        assert_refuses(PROGRAM_RUN(uses[i], "pipe"), "pipe: this is not a regular file");
    }
}
END_TEST

START_TEST(continue_needs_an_unfinished_game_and_no_options_for_a_new_one) {
    runs_move_home();
    assert_refuses(PROGRAM_RUN("--continue"), "no unfinished adventure");
    assert_refuses(PROGRAM_RUN("--continue=a.run", "--seed=1"), "options for a new game");
    home_write("dot.level", "#####\n#@ .#\n#####\n");
    assert_prints(PROGRAM_RUN("simulate", "--mode=arcade", "--level=dot.level", "--record=a.run"),
                  "won");
    struct bytes file = runs_read("a.run");
    assert_refuses(PROGRAM_RUN("--continue=a.run"), "a.run: this game is over");
    runs_assert_bytes("a.run", file.data, file.length);
    bytes_free(&file);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("run commands", a_simulated_game_verifies_with_as_many_commands_as_were_played,
                 an_adventure_simulated_with_a_skill_and_a_charm_verifies,
                 record_refuses_an_existing_file_a_missing_folder_and_several_games,
                 a_game_that_finds_no_terminal_leaves_no_new_file_and_keeps_an_old_one,
                 what_is_no_run_file_is_named_with_the_cause,
                 continue_needs_an_unfinished_game_and_no_options_for_a_new_one);
}

/* adventure_options_test.c - choosing an adventure's difficulty or the daily one, and its scores.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/adventure.h"
#include "play/launch.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

enum { TURNS_MAX = 20 };

static struct setup recorded_setup(struct pty *pty) {
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Next: ");
    pty_close(pty);
    runs_move_home();
    struct play *play = runs_resume("a.run");
    struct setup setup = play->game.setup;
    play_end(play);
    return setup;
}

START_TEST(the_title_explains_each_difficulty_and_starts_the_chosen_one) {
    struct pty *pty = PTY_START("--record=a.run");
    menu_choose(pty, "Difficulty");
    assert_shows(pty, "Casual: losing costs half your money");
    assert_shows(pty, "Rogue: losing ends the run");
    menu_choose(pty, "Nuzlocke");
    assert_line_of(pty, "Difficulty", "Nuzlocke");
    menu_choose(pty, "Adventure");
    ck_assert_int_eq(recorded_setup(pty).difficulty, DIFFICULTY_NUZLOCKE);
}
END_TEST

START_TEST(the_first_difficulty_chosen_is_there_after_a_restart) {
    struct pty *pty = PTY_START("--seed=1");
    menu_choose(pty, "Difficulty");
    menu_choose(pty, "Rogue");
    menu_choose(pty, "Adventure");
    pty_quit(pty);
    pty_close(pty);
    pty = PTY_START("--seed=1");
    assert_line_of(pty, "Difficulty", "Rogue");
    pty_close(pty);
}
END_TEST

START_TEST(the_bot_takes_over_a_run_that_is_under_way_only_if_the_player_is_sure) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    play->game.adventure.battles = 3;
    play->game.setup.trainer_count = ADVENTURE_DEFAULT_TRAINERS;
    struct pty *pty = battles_show(play);
    pty_type(pty, "a");
    assert_shows(pty, "earn nothing from this run");
    pty_type(pty, TYPE_ENTER "a");
    assert_shows(pty, "earn nothing from this run");
    menu_choose(pty, "Hand over");
    pty_wait_for(pty, "Auto-drive is on");
    pty_close(pty);
}
END_TEST

START_TEST(the_daily_seed_is_the_utc_date_in_any_time_zone) {
    setenv("TZ", "EAST-14", 1);
    tzset();
    ck_assert_uint_eq(launch_daily_seed(951868799), 20000229);
    ck_assert_uint_eq(launch_daily_seed(951868800), 20000301);

    uint64_t before = launch_daily_seed(time(NULL));
    struct setup setup = recorded_setup(PTY_START("--daily", "--record=a.run"));
    ck_assert(setup.daily);
    ck_assert(setup.seed == before || setup.seed == launch_daily_seed(time(NULL)));
}
END_TEST

START_TEST(the_config_does_not_change_the_daily_game) {
    struct setup setup = recorded_setup(pty_start((struct launch){
        .arguments = WORDS("--daily", "--record=a.run"), .config = "numtrainers = 15;"}));
    ck_assert(setup.daily);
    ck_assert_int_eq(setup.trainer_count, 4);
}
END_TEST

START_TEST(a_daily_game_with_other_trainers_is_scored_as_an_ordinary_one) {
    struct setup setup = recorded_setup(PTY_START("--daily", "--numtrainers=0", "--record=a.run"));
    ck_assert(!setup.daily);
    ck_assert_int_eq(setup.trainer_count, 0);
}
END_TEST

START_TEST(daily_is_an_error_with_a_seed_or_another_mode) {
    static const char *const others[][2] = {{"--seed=1", "--seed"},
                                            {"--mode=classic", "--mode=classic"},
                                            {"--mode=menu", "--mode=menu"},
                                            {"--level=a.level", "--level"},
                                            {"--continue", "--continue cannot"}};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_refuses(PROGRAM_RUN("--daily", others[i][0]), others[i][1]);
}
END_TEST

static void lose(enum difficulty difficulty, bool daily) {
    struct play *play = battles_adventure(CREATURE(MAGIKARP, 2, MOVE_SPLASH));
    struct diag store_errors = {0};
    play->store_errors = &store_errors;
    play->game.setup.difficulty = difficulty;
    play->game.setup.daily = daily;
    play->game.adventure.player.badges = 7;
    battles_meet(play, CREATURE(MEWTWO, 100, MOVE_SWIFT));
    for (int i = 0; i < TURNS_MAX && play->game.phase != PHASE_OVER; i++)
        play_apply(play,
                   (struct command){.kind = play->game.phase == PHASE_BATTLE ? COMMAND_FIGHT
                                                                             : COMMAND_GO_ON});
    ck_assert_int_eq(play->final_place, difficulty != DIFFICULTY_CASUAL);
    play_end(play);
    ck_assert_int_eq(store_errors.count, 0);
}

START_TEST(a_run_that_ends_is_kept_with_its_summary_in_the_table_of_its_kind) {
    lose(DIFFICULTY_CASUAL, false);
    assert_scores_list("There are no high scores yet.");
    lose(DIFFICULTY_ROGUE, false);
    lose(DIFFICULTY_ROGUE, true);
    assert_scores_list("Adventure: Rogue\n  1.");
    assert_scores_list("Daily adventure: Rogue\n  1.");
    assert_scores_list("Badges: 3, species caught: 1\n");

    struct pty *pty = pty_start((struct launch){0});
    menu_choose(pty, "Scores");
    assert_shows(pty, "Magikarp Lv 2");
    pty_close(pty);
}
END_TEST

START_TEST(the_hall_of_fame_is_entered_once_even_if_the_run_is_continued_there) {
    struct play *play = battles_adventure(CREATURE(MEWTWO, 100, MOVE_SWIFT));
    battles_meet(play, CREATURE(MAGIKARP, 2, MOVE_SPLASH));
    struct diag store_errors = {0};
    play->store_errors = &store_errors;
    field_drop_first_contact(&play->game.field);
    play->game.adventure.opponent = (struct opponent){OPPONENT_ELITE, LEAGUE_BATTLES - 1};
    play->game.adventure.league_wins = LEAGUE_BATTLES - 1;
    for (int i = 0; i < TURNS_MAX && play->game.phase != PHASE_HALL_OF_FAME; i++)
        play_apply(play, (struct command){.kind = game_choices(&play->game).list[0].kind});
    ck_assert_int_eq(play->final_place, 1);

    struct pty *pty = battles_show(play);
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "Next: ");
    pty_close(pty);
    struct outcome outcome = PROGRAM_RUN("scores");
    assert_contains(outcome.out, "Adventure: Casual\n  1.");
    assert_contains(outcome.out, "won");
    ck_assert_ptr_null(strstr(outcome.out, "  2."));
    outcome_free(&outcome);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("adventure options", the_title_explains_each_difficulty_and_starts_the_chosen_one,
                 the_first_difficulty_chosen_is_there_after_a_restart,
                 the_bot_takes_over_a_run_that_is_under_way_only_if_the_player_is_sure,
                 the_daily_seed_is_the_utc_date_in_any_time_zone,
                 the_config_does_not_change_the_daily_game,
                 a_daily_game_with_other_trainers_is_scored_as_an_ordinary_one,
                 daily_is_an_error_with_a_seed_or_another_mode,
                 a_run_that_ends_is_kept_with_its_summary_in_the_table_of_its_kind,
                 the_hall_of_fame_is_entered_once_even_if_the_run_is_continued_there);
}

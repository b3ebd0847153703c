/* title_menu_test.c - the title menu, its list of levels and its high scores. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/home.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#define DATA ".local/share/pokeroguec/"
#define ON_THE_TITLE "the usual number"

/* Three short levels stand in for the shipped ones. */
static struct pty *start_with_short_levels(void) {
    home_write("data/levels/1.level", "@.\n---\nname = \"Alpha\"; lives = 4");
    home_write("data/levels/2.level", "@*\n---\nname = \"Beta\"");
    home_write("data/levels/3.level", "@*\n---\nname = \"Gamma\"");
    struct pty *pty = pty_start((struct launch){.environment = WORDS("POKEROGUEC_DATADIR=data")});
    menu_choose(pty, "Arcade");
    return pty;
}

START_TEST(with_no_mode_the_game_opens_on_a_menu_that_says_what_each_is) {
    struct pty *pty = pty_start((struct launch){0});
    assert_line_of(pty, "Classic", "turn by turn");
    assert_line_of(pty, "Arcade", "real time");
    menu_choose(pty, "Scores");
    assert_shows(pty, "There are no high scores yet.");
    pty_type(pty, TYPE_ESCAPE);
    menu_choose(pty, "Help");
    assert_not_shown(pty, ON_THE_TITLE);
    pty_type(pty, TYPE_ESCAPE);
    menu_choose(pty, "Quit");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(the_seed_and_the_trainers_that_are_set_give_the_same_game_as_the_options) {
    struct pty *pty = pty_start((struct launch){0});
    menu_choose(pty, "Seed");
    pty_type(pty, "42x" TYPE_ENTER);
    assert_shows(pty, "whole number from 0 to 18446744073709551615");
    pty_type(pty, "\177" TYPE_ENTER);
    assert_line_of(pty, "Seed", "42");
    menu_choose(pty, "Trainers");
    pty_type(pty, "201" TYPE_ENTER);
    assert_shows(pty, "whole number from 0 to 200");
    pty_type(pty, "\177\1775" TYPE_ENTER);
    menu_choose(pty, "Classic");

    struct pty *direct = PTY_START("--mode=classic", "--seed=42", "--numtrainers=25");
    ck_assert_str_eq(pty->screen->text, direct->screen->text);
    pty_close(direct);
    pty_close(pty);
}
END_TEST

START_TEST(the_shipped_levels_are_listed_and_escape_leads_back_from_a_game) {
    struct pty *pty = PTY_START("--seed=9");
    menu_choose(pty, "Arcade");
    assert_line_of(pty, " 12. ", "not reached yet");
    assert_not_shown(pty, "@");
    pty_resize(pty, 120, 29);
    assert_shows(pty, "@");
    pty_resize(pty, 80, 24);
    menu_choose(pty, "Open Field");
    assert_shows(pty, "Lives: 3");
    assert_shows(pty, "Seed: 9");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, ON_THE_TITLE);
    pty_close(pty);
}
END_TEST

START_TEST(a_level_is_locked_until_it_has_been_reached_even_in_an_earlier_session) {
    struct pty *pty = start_with_short_levels();
    menu_choose(pty, "Beta");
    assert_line_of(pty, "Beta", "not reached yet");
    menu_choose(pty, "Alpha");
    pty_type(pty, "l");
    assert_shows(pty, "Next: Beta");
    pty_close(pty);

    pty = start_with_short_levels();
    assert_line_of(pty, "Alpha", "Best: 10");
    assert_line_of(pty, "Gamma", "not reached yet");
    menu_choose(pty, "Beta");
    assert_contains(pty->screen->lines[22], "Beta");
    pty_close(pty);
}
END_TEST

START_TEST(the_sequence_carries_score_and_lives_and_ends_in_the_high_scores) {
    struct pty *pty = start_with_short_levels();
    pty_type(pty, TYPE_ENTER "l" TYPE_ENTER "l" TYPE_ENTER "l");
    assert_shows(pty, "You win!");
    assert_shows(pty, "Score: 110  Lives: 4");
    pty_type(pty, TYPE_ENTER);
    menu_choose(pty, "Scores");
    assert_line_of(pty, " 110 ", "won");
    pty_close(pty);
    assert_scores_list("Arcade\n  1.     110");
    assert_scores_list("Level: Alpha\n  1.      10");
    assert_scores_list("Level: Gamma\n  1.      50");
}
END_TEST

START_TEST(a_broken_level_of_the_players_is_listed_with_its_error_and_stops_nothing) {
    home_write(DATA "levels/bad.level", "@.\n@");
    home_write(DATA "levels/mine.level", "@*");
    home_write(DATA "levels/notes.txt", "@*");
    struct pty *pty = start_with_short_levels();
    assert_line_of(pty, "bad.level", "line 2: ");
    assert_not_shown(pty, "notes");
    menu_choose(pty, "bad.level");
    assert_shows(pty, "There is a problem with this file");
    pty_type(pty, TYPE_ESCAPE);
    menu_choose(pty, "mine");
    pty_type(pty, "l");
    assert_shows(pty, "Level cleared");
    pty_close(pty);
    assert_scores_list("Your level: mine\n  1.      50");
}
END_TEST

START_TEST(a_damaged_score_file_is_reported_and_then_set_aside) {
    home_write(DATA "scores", "rubbish");
    assert_refuses(PROGRAM_RUN("scores"), "scores is damaged");

    struct pty *pty = start_with_short_levels();
    pty_type(pty, TYPE_ENTER "l");
    assert_shows(pty, "The score file was damaged");
    pty_close(pty);
    assert_scores_list("Level: Alpha");
}
END_TEST

START_TEST(a_broken_level_is_listed_with_its_error_rather_than_an_earlier_warning) {
    home_write(DATA "levels/bad.level",
               "@.\n---\nmarks = { k = { is = \"item\"; }; };\ncolour = 1;");
    struct pty *pty = start_with_short_levels();
    assert_line_of(pty, "bad.level", "line 4: ");
    menu_choose(pty, "bad.level");
    assert_shows(pty, "the mark 'k' is not on the map");
    pty_close(pty);
}
END_TEST

START_TEST(continue_describes_the_run_as_it_was_left) {
    struct pty *pty = pty_start((struct launch){0});
    assert_line_of(pty, "Continue", "No adventure is under way");
    pty_close(pty);

    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_GROWL));
    battles_add_member(play, CREATURE(ONIX, 12, MOVE_TACKLE));
    play->game.adventure.player.badges = 1 << 3 | 1 << 5;
    home_write(DATA "saves/notes", "");
    battles_save(play, DATA "saves/a.run");
    pty = pty_start((struct launch){0});
    assert_line_of(pty, "Continue", "Pikachu Lv 30   Badges: 2   Meadow 0,0");
    pty_type(pty, TYPE_ENTER "p2");
    menu_choose(pty, "Lead the party");
    pty_close(pty);

    pty = pty_start((struct launch){0});
    assert_line_of(pty, "Continue", "Onix Lv 12");
    pty_close(pty);
}
END_TEST

START_TEST(a_save_with_no_starter_yet_or_with_damage_is_still_offered) {
    runs_move_home();
    pty_close(PTY_START("--mode=adventure", "--record=new.run"));
    struct bytes run = runs_read("new.run");
    home_write(DATA "saves/notes", "");
    for (int damaged = 0; damaged <= 1; damaged++) {
        run.data[run.length / 2] ^= (uint8_t)damaged;
        runs_write(DATA "saves/a.run", run.data, run.length);
        struct pty *pty = pty_start((struct launch){0});
        assert_line_of(pty, "Continue",
                       damaged ? "Your newest save cannot be opened"
                               : "Your newest unfinished adventure");
        pty_close(pty);
        runs_assert_bytes(DATA "saves/a.run", run.data, run.length);
    }
    bytes_free(&run);
}
END_TEST

START_TEST(the_picture_follows_the_seed_in_pixels_and_in_letters) {
    for (const char *const *config = WORDS("", "pictures = \"letters\";"); *config; config++) {
        struct pty *pty = pty_start((struct launch){WORDS("--seed=1"), .config = *config});
        menu_choose(pty, "Seed");
        pty_type(pty, "42" TYPE_ENTER);
        struct pty *direct = PTY_START("--seed=42");
        ck_assert_str_eq(pty->screen->text, direct->screen->text);
        pty_close(direct);
        pty_close(pty);
    }
}
END_TEST

START_TEST(the_move_last_used_in_one_game_is_not_highlighted_in_the_next) {
    static const char *const paths[] = {DATA "saves/a.run", DATA "saves/b.run"};
    home_write(DATA "saves/notes", "");
    for (int i = 0; i < COUNT_OF(paths); i++) {
        struct play *play = battles_adventure(CREATURE(PIKACHU, 5, MOVE_TACKLE, MOVE_GROWL));
        play->game.setup.difficulty = DIFFICULTY_ROGUE;
        battles_meet(play, CREATURE(JOLTEON, 90, MOVE_SWIFT));
        battles_save(play, paths[i]);
    }
    battles_hurry();
    struct pty *pty = pty_start((struct launch){0});
    pty_type(pty, TYPE_ENTER "2");
    pty_wait_for(pty, "Your team is beaten.");
    pty_type(pty, " " TYPE_ENTER);
    menu_choose(pty, "Continue");
    pty_wait_for(pty, "> 1  Tackle");
    pty_close(pty);
}
END_TEST

START_TEST(left_and_right_change_the_highlighted_value) {
    struct pty *pty = PTY_START("--seed=41");
    pty_type(pty, TYPE_END TYPE_RIGHT TYPE_RIGHT TYPE_RIGHT TYPE_RIGHT TYPE_LEFT);
    assert_line_of(pty, "Trainers", " 2");
    pty_type(pty, TYPE_UP TYPE_RIGHT);
    assert_line_of(pty, "Difficulty", "Rogue");
    pty_type(pty, "hh");
    assert_line_of(pty, "Difficulty", "Nuzlocke");
    pty_type(pty, TYPE_UP TYPE_RIGHT);
    menu_choose(pty, "Classic");
    struct pty *direct = PTY_START("--mode=classic", "--seed=42", "--numtrainers=2");
    ck_assert_str_eq(pty->screen->text, direct->screen->text);
    pty_close(direct);
    pty_close(pty);

    pty = PTY_START("--seed=0", "--numtrainers=0");
    pty_type(pty, TYPE_END TYPE_LEFT TYPE_LEFT TYPE_UP TYPE_UP TYPE_LEFT TYPE_LEFT);
    assert_line_of(pty, "Trainers", ON_THE_TITLE);
    assert_line_of(pty, "Seed", "random");
    pty_close(pty);
}
END_TEST

START_TEST(a_files_name_disturbs_no_screen) {
    home_write(DATA "levels/a\nb\t\033[2J\u200f.level", "@.\n@");
    struct pty *pty = start_with_short_levels();
    assert_line_of(pty, "a\\nb\\t\\033[2J", "line 2: ");
    pty_type(pty, TYPE_END TYPE_ENTER);
    assert_shows(pty, "There is a problem with this file");
    assert_shows(pty, "a\\nb\\t\\033[2J");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("title menu", with_no_mode_the_game_opens_on_a_menu_that_says_what_each_is,
                 the_seed_and_the_trainers_that_are_set_give_the_same_game_as_the_options,
                 the_shipped_levels_are_listed_and_escape_leads_back_from_a_game,
                 a_level_is_locked_until_it_has_been_reached_even_in_an_earlier_session,
                 the_sequence_carries_score_and_lives_and_ends_in_the_high_scores,
                 a_broken_level_of_the_players_is_listed_with_its_error_and_stops_nothing,
                 a_damaged_score_file_is_reported_and_then_set_aside,
                 a_broken_level_is_listed_with_its_error_rather_than_an_earlier_warning,
                 continue_describes_the_run_as_it_was_left,
                 a_save_with_no_starter_yet_or_with_damage_is_still_offered,
                 the_picture_follows_the_seed_in_pixels_and_in_letters,
                 the_move_last_used_in_one_game_is_not_highlighted_in_the_next,
                 left_and_right_change_the_highlighted_value, a_files_name_disturbs_no_screen);
}

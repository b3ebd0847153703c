/* arcade_rules_test.c - moving, scoring and getting hurt in a level. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/arcade/arcade.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#include <stdio.h>

enum { SECOND = FIELD_TICKS_PER_SECOND };

static struct game *(*const both_paces[])(const char *) = {given_level, given_level_in_turns};

START_TEST(dots_are_worth_ten_and_fifty_once_and_the_last_clears_the_level) {
    for (int pace = 0; pace < 2; pace++) {
        struct game *game = both_paces[pace]("@.* .");
        scenario_play(game, "llhll");
        ck_assert_int_eq(game_score(game), 60);
        ck_assert_int_eq(game_result(game), RESULT_UNDECIDED);
        scenario_play(game, "l");
        ck_assert_int_eq(game_result(game), RESULT_WON);
        ck_assert_int_eq(game_choices(game).count, 0);
    }
}
END_TEST

START_TEST(the_goal_is_the_exit_or_the_dots_or_the_dots_and_then_the_exit) {
    static const char *const cases[][2] = {{"@>.", "l"},
                                           {">@.", "lhh"},
                                           {"@>.\n---\ngoal = \"dots\"", "ll"},
                                           {"@>.\n---\ngoal = \"both\"", "llh"}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        struct game *game = both_paces[i % 2](cases[i / 2][0]);
        scenario_play(game, cases[i / 2][1]);
        ck_assert_int_eq(game_result(game), RESULT_WON);
    }
    ck_assert_int_eq(scenario_event_count(EVENT_EXIT_SHUT), 1);
}
END_TEST

START_TEST(walls_water_the_edge_and_a_gap_between_two_walls_block_a_step) {
    struct game *game = given_level("_#_\n%@~\n_~.");
    static const enum direction blocked[] = {DIRECTION_UP, DIRECTION_LEFT, DIRECTION_RIGHT,
                                             DIRECTION_UP_LEFT};
    for (int i = 0; i < COUNT_OF(blocked); i++)
        ck_assert_int_eq(scenario_step(game, blocked[i]), REFUSAL_GROUND_IN_THE_WAY);
    scenario_play(game, "u");
    ck_assert_int_eq(scenario_step(game, DIRECTION_UP), REFUSAL_GROUND_IN_THE_WAY);
    ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
    scenario_play(game, "bn");
    ck_assert_int_eq(game_result(game), RESULT_WON);
}
END_TEST

START_TEST(in_real_time_the_player_steps_at_once_but_only_once_a_tick) {
    struct game *game = given_level("@   .");
    ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_NONE);
    assert_at(game->field.player, 1, 0);
    ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_NOT_NOW);
    scenario_wait(game, 1);
    ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_NONE);
}
END_TEST

START_TEST(a_slide_ends_on_the_first_cell_that_is_not_ice_or_when_blocked) {
    static const char rink[] = "@===. ==#\n________.";
    struct game *game = given_level_in_turns(rink);
    scenario_play(game, "l");
    assert_at(game->field.player, 4, 0);
    ck_assert_int_eq(game_score(game), 10);
    scenario_play(game, "ll");
    assert_at(game->field.player, 7, 0);

    game = given_level(rink);
    scenario_play(game, "l.");
    assert_at(game->field.player, 2, 0);
    ck_assert_int_eq(scenario_step(game, DIRECTION_DOWN), REFUSAL_NOT_NOW);
    scenario_wait(game, SECOND);
    assert_at(game->field.player, 4, 0);
}
END_TEST

START_TEST(enemies_slide_too_and_hurt_on_the_way) {
    struct game *game = given_level_in_turns("A====__\n@_____.");
    scenario_wait(game, 1);
    assert_at(game->field.actors[0], 5, 0);
    game = given_level_in_turns("@==A==_\n______.\n---\nmarks = { A = { moves = \"still\"; }; }");
    scenario_play(game, "jlllll.u");
    ck_assert_int_eq(game->level_state.energy, 100);
    scenario_play(game, "h");
    ck_assert_int_eq(game->level_state.energy, 66);
}
END_TEST

START_TEST(an_enemy_covers_its_speed_in_a_second_or_one_cell_a_turn) {
    for (int speed = 1; speed <= LEVEL_SPEED_MAX; speed++) {
        char text[256];
        snprintf(text, sizeof text, "A\n@%70s\n---\nmarks = { A = { speed = %d; }; }", ".", speed);
        struct game *game = given_level(text);
        scenario_wait(game, 2 * SECOND);
        assert_at(game->field.actors[0], 2 * speed, 0);
        game = given_level_in_turns(text);
        scenario_play(game, "l.l");
        assert_at(game->field.actors[0], 3, 0);
    }
}
END_TEST

/* Follows an enemy round a room of three cells by three, numbered in reading order. */
static void assert_path(const char *mark, const char *cells) {
    char text[256];
    snprintf(text, sizeof text, "A__#@\n___#_\n___#.\n---\nmarks = { A = { speed = 30; %s }; }",
             mark);
    for (int pace = 0; pace < 2; pace++) {
        struct game *game = both_paces[pace](text);
        for (const char *cell = cells; *cell; cell++) {
            scenario_wait(game, 1);
            assert_at(game->field.actors[0], (*cell - '0') % 3, (*cell - '0') / 3);
        }
    }
}

START_TEST(an_enemy_bounces_patrols_or_stays_from_its_heading) {
    assert_path("", "121012");
    assert_path("heading = \"up\";", "363036");
    assert_path("heading = \"down_right\";", "484048");
    assert_path("moves = \"patrol\";", "125876301");
    assert_path("moves = \"patrol\"; heading = \"down\";", "36301258");
    assert_path("moves = \"still\";", "000");
}
END_TEST

START_TEST(a_chaser_finds_its_way_round_a_wall) {
    struct game *game =
        given_level_in_turns("A#@\n_#_\n_#_\n__.\n---\nmarks = { A = { moves = \"chase\"; }; }");
    scenario_wait(game, 3);
    assert_at(game->field.actors[0], 1, 3);
    scenario_wait(game, 3);
    ck_assert_int_eq(game->level_state.energy, 66);
}
END_TEST

START_TEST(a_wanderer_gets_everywhere_but_through_no_wall_or_water) {
    struct game *game =
        given_level_in_turns("A__#@\n_~_#_\n___#.\n---\nmarks = { A = { moves = \"wander\"; }; }");
    unsigned cells = 0;
    for (int turn = 0; turn < 200; turn++) {
        scenario_wait(game, 1);
        cells |= 1U << (game->field.actors[0].at.y * 8 + game->field.actors[0].at.x);
    }
    ck_assert_uint_eq(cells, 0x070507);
}
END_TEST

START_TEST(the_start_and_each_hit_give_a_second_or_three_steps_of_safety) {
    for (int pace = 0; pace < 2; pace++) {
        int safe = pace ? 3 : SECOND;
        struct game *game =
            both_paces[pace]("@A.\n---\nmarks = { A = { moves = \"still\"; damage = 30; }; }");
        scenario_play(game, "l");
        scenario_wait(game, safe - 1);
        ck_assert_int_eq(game->level_state.energy, 100);
        scenario_wait(game, 1);
        ck_assert_int_eq(game->level_state.energy, 70);
        scenario_wait(game, safe);
        ck_assert_int_eq(game->level_state.energy, 70);
        scenario_wait(game, 1);
        ck_assert_int_eq(game->level_state.energy, 40);
    }
}
END_TEST

START_TEST(swapping_cells_with_an_enemy_is_a_hit) {
    for (int pace = 0; pace < 2; pace++) {
        /* The player lets it go by twice, by when the safety of the start is over. */
        struct game *game =
            both_paces[pace]("@_______A\n_.\n---\nmarks = { A = { speed = 30; }; }");
        scenario_play(game, "j");
        scenario_wait(game, 2 * 16 + 4);
        scenario_play(game, "k.");
        assert_at(game->field.actors[0], 1, 0);
        scenario_play(game, "l");
        assert_at(game->field.actors[0], 0, 0);
        ck_assert_int_eq(game->level_state.energy, 66);
    }
}
END_TEST

START_TEST(at_no_energy_everyone_starts_again_without_the_dots_until_no_life_is_left) {
    struct game *game = given_level_in_turns(
        "@._______A\n_________.\n---\nlives = 2; marks = { A = { damage = 100; }; }");
    scenario_play(game, "l......");
    ck_assert_int_eq(game->level_state.lives, 2);
    scenario_wait(game, 1);
    ck_assert_int_eq(game->level_state.lives, 1);
    ck_assert_int_eq(game->level_state.energy, 100);
    ck_assert(level_state_player_is_safe(&game->level_state, &game->field));
    assert_at(game->field.player, 0, 0);
    assert_at(game->field.actors[0], 9, 0);
    scenario_play(game, "l.......");
    ck_assert_int_eq(game_score(game), 10);
    ck_assert_int_eq(game_result(game), RESULT_LOST);
}
END_TEST

START_TEST(score_and_lives_carry_over_to_the_next_level) {
    struct level *first = scenario_level("@*\n---\nlives = 5");
    struct level *second = scenario_level("@.\n---\nlives = 9; pace = \"turns\"");
    struct game *game = given_setup(
        (struct setup){.mode = MODE_ARCADE, .level_count = 2, .levels = {first, second}});
    scenario_play(game, "l");
    ck_assert_int_eq(game->phase, PHASE_LEVEL_CLEARED);
    ck_assert_int_eq(scenario_apply(game, COMMAND_GO_ON), REFUSAL_NONE);
    ck_assert_int_eq(scenario_apply(game, COMMAND_TICK), REFUSAL_NOT_NOW);
    scenario_play(game, "l");
    ck_assert_int_eq(game->level_state.lives, 5);
    ck_assert_int_eq(game_score(game), 60);
    ck_assert_int_eq(arcade_level_score(game), 10);
    ck_assert_int_eq(game_result(game), RESULT_WON);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("arcade rules", dots_are_worth_ten_and_fifty_once_and_the_last_clears_the_level,
                 the_goal_is_the_exit_or_the_dots_or_the_dots_and_then_the_exit,
                 walls_water_the_edge_and_a_gap_between_two_walls_block_a_step,
                 in_real_time_the_player_steps_at_once_but_only_once_a_tick,
                 a_slide_ends_on_the_first_cell_that_is_not_ice_or_when_blocked,
                 enemies_slide_too_and_hurt_on_the_way,
                 an_enemy_covers_its_speed_in_a_second_or_one_cell_a_turn,
                 an_enemy_bounces_patrols_or_stays_from_its_heading,
                 a_chaser_finds_its_way_round_a_wall,
                 a_wanderer_gets_everywhere_but_through_no_wall_or_water,
                 the_start_and_each_hit_give_a_second_or_three_steps_of_safety,
                 swapping_cells_with_an_enemy_is_a_hit,
                 at_no_energy_everyone_starts_again_without_the_dots_until_no_life_is_left,
                 score_and_lives_carry_over_to_the_next_level);
}

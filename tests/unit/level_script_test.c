/* level_script_test.c - each trigger, condition and action of a level's rules, in both paces. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/interpreter.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#include <stdio.h>

#define RULE(on, action) "{ on = \"" on "\"; do = \"" action "\"; },"
#define RULE_IF(on, when, action) "{ on = \"" on "\"; when = \"" when "\"; do = \"" action "\"; },"
#define EACH_PACE for (int turns = 0; turns < 2; turns++)

/* Round the start are a plate, an item, a hidden item, a door, a still enemy and a dot. */
static struct game *given_rules(int turns, const char *rules) {
    char text[2048];
    snprintf(text, sizeof text,
             "hi._____s\n"
             "D@p_____s\n"
             "_A______>\n"
             "#########\n"
             "H________\n---\n"
             "marks = { p = { is = \"plate\"; }; i = { is = \"item\"; }; s = { is = \"spot\"; };\n"
             "  h = { is = \"item\"; hidden = true; }; D = { is = \"door\"; };\n"
             "  A = { moves = \"still\"; }; H = { hidden = true; speed = 30; }; };\n"
             "rules = (%s);",
             rules);
    return turns ? given_level_in_turns(text) : given_level(text);
}

static void wait_seconds(struct game *game, int seconds) {
    scenario_wait(game, seconds * (game_is_in_real_time(game) ? FIELD_TICKS_PER_SECOND : 1));
}

START_TEST(start_runs_once_and_not_again_after_a_lost_life) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("start", "score 7") RULE("start", "say Hello")
                                                   RULE("touch p", "lose"));
        ck_assert_int_eq(game_score(game), 7);
        scenario_play(game, "l.");
        ck_assert_int_eq(game->level_state.lives, 2);
        assert_at(game->field.player, 1, 1);
        ck_assert_int_eq(scenario_event_count(EVENT_SAID), 1);
    }
}
END_TEST

START_TEST(set_replaces_a_count_and_roll_gives_each_number_from_one_up) {
    struct game *game = given_rules(true, RULE("start", "add a 5") RULE("start", "set a -2")
                                              RULE("every 1", "roll b 3"));
    ck_assert_int_eq(game->level_state.counters[0], -2);
    unsigned rolled = 0;
    for (int turn = 0; turn < 50; turn++) {
        wait_seconds(game, 1);
        rolled |= 1U << game->level_state.counters[1];
    }
    ck_assert_uint_eq(rolled, 1U << 1 | 1U << 2 | 1U << 3);
}
END_TEST

START_TEST(a_plate_or_a_spot_fires_at_each_arrival_an_item_once_and_a_hidden_one_never) {
    EACH_PACE {
        struct game *game =
            given_rules(turns, RULE("touch p", "score 1") RULE("touch i", "score 10")
                                   RULE("touch h", "score 100") RULE("touch s", "score 1000"));
        scenario_play(game, "l..hkhljllllllk");
        ck_assert_int_eq(game_score(game), 12);
        scenario_play(game, "ljk");
        ck_assert_int_eq(game_score(game), 3012);
    }
}
END_TEST

START_TEST(a_hit_fires_hit_and_the_touch_of_that_enemy_but_not_while_safe) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("hit", "score 1") RULE("touch A", "score 10"));
        scenario_play(game, "jk");
        wait_seconds(game, 3);
        ck_assert_int_eq(game_score(game), 0);
        scenario_play(game, "jkj");
        ck_assert_int_eq(game_score(game), 11);
    }
}
END_TEST

START_TEST(dots_cleared_fires_with_the_last_dot_even_if_that_ends_the_level) {
    struct game *game = given_level("@..\n---\nrules = (" RULE("dots_cleared", "lives 2") ")");
    scenario_play(game, "l");
    ck_assert_int_eq(game->level_state.lives, 3);
    scenario_play(game, "l");
    ck_assert_int_eq(game->level_state.lives, 5);
    ck_assert_int_eq(game_result(game), RESULT_WON);
}
END_TEST

START_TEST(after_fires_once_and_every_again_and_again_without_drift) {
    EACH_PACE {
        struct game *game =
            given_rules(turns, RULE("after 2", "score 1000") RULE("every 1.25", "score 1"));
        wait_seconds(game, 1);
        ck_assert_int_eq(game_score(game), 0);
        wait_seconds(game, 1);
        ck_assert_int_eq(game_score(game), 1001);
        wait_seconds(game, 98);
        ck_assert_int_eq(game_score(game), 1080);
    }
    struct game *game = given_rules(false, RULE("after 0.5", "win"));
    scenario_wait(game, FIELD_TICKS_PER_SECOND / 2);
    ck_assert_int_eq(game_result(game), RESULT_WON);
}
END_TEST

START_TEST(every_fires_at_most_once_in_a_tick_or_turn) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("every 0.001", "score 1"));
        scenario_play(game, "ll...");
        ck_assert_int_eq(game_score(game), 5);
    }
}
END_TEST

START_TEST(each_comparison_holds_when_it_should) {
    static const char *const cases[][2] = {{"<", "100"},  {"<=", "110"}, {"==", "010"},
                                           {"!=", "101"}, {">=", "011"}, {">", "001"}};
    for (int i = 0; i < 3 * COUNT_OF(cases); i++) {
        char rules[256];
        snprintf(rules, sizeof rules,
                 RULE("start", "add n %d") RULE_IF("start", "n %s 0", "score 1"), i % 3 - 1,
                 cases[i / 3][0]);
        ck_assert_int_eq(game_score(given_rules(false, rules)), cases[i / 3][1][i % 3] - '0');
    }
}
END_TEST

START_TEST(rules_run_in_order_and_each_sees_the_score_lives_and_dots_as_they_are_then) {
    struct game *game = given_rules(false, RULE_IF("start", "score == 1", "score 1000")
                                               RULE_IF("start", "dots == 1", "score 1")
                                                   RULE_IF("start", "score == 1", "lives 1")
                                                       RULE_IF("start", "lives == 4", "score 10"));
    ck_assert_int_eq(game_score(game), 11);
}
END_TEST

START_TEST(a_once_rule_is_spent_only_by_running) {
    EACH_PACE {
        struct game *game = given_rules(
            turns, "{ on = \"touch p\"; when = \"n > 0\"; once = true; do = [\"score 1\", \"score "
                   "2\"]; }," RULE("touch p", "add n 1"));
        scenario_play(game, "lhlhlh");
        ck_assert_int_eq(game_score(game), 3);
    }
}
END_TEST

START_TEST(a_score_may_go_below_zero_and_no_sum_overflows) {
    struct game *game =
        given_rules(true, RULE("every 1", "score -1000000000") RULE("every 1", "lives 1000000000"));
    scenario_wait(game, 1);
    ck_assert_int_eq(game_score(game), -1000000000);
    scenario_wait(game, 5);
    ck_assert_int_eq(game_score(game), -LEVEL_SUM_MAX);
    ck_assert_int_eq(game->level_state.lives, LEVEL_EARNED_LIVES_MAX);
}
END_TEST

START_TEST(a_door_is_a_wall_until_it_is_opened_toggled_or_removed) {
    static const char *const cases[] = {
        RULE("touch p", "open D") RULE("touch i", "close D"),
        RULE("touch p", "toggle D") RULE("touch i", "toggle D"),
        RULE("touch p", "remove D") RULE("touch i", "spawn D"),
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        struct game *game = given_rules(i % 2, cases[i / 2]);
        ck_assert_int_eq(scenario_step(game, DIRECTION_LEFT), REFUSAL_GROUND_IN_THE_WAY);
        scenario_play(game, "lhhlkj");
        ck_assert_int_eq(scenario_step(game, DIRECTION_LEFT), REFUSAL_GROUND_IN_THE_WAY);
    }
}
END_TEST

START_TEST(a_door_that_shuts_on_the_player_lets_them_out) {
    struct game *game = given_rules(true, RULE("start", "open D") RULE("after 1", "close D"));
    scenario_play(game, "h.l");
    ck_assert_int_eq(scenario_step(game, DIRECTION_LEFT), REFUSAL_GROUND_IN_THE_WAY);
}
END_TEST

START_TEST(a_teleport_goes_to_the_first_cell_and_fires_no_trigger) {
    EACH_PACE {
        struct game *game =
            given_rules(turns, RULE("touch p", "teleport s") RULE("touch s", "teleport p"));
        scenario_play(game, "l..");
        assert_at(game->field.player, 8, 0);
    }
}
END_TEST

START_TEST(a_hidden_mark_is_absent_until_spawned_and_then_starts_from_its_cell) {
    EACH_PACE {
        struct game *game =
            given_rules(turns, RULE("touch p", "spawn H") RULE("touch p", "spawn h")
                                   RULE("touch h", "remove H") RULE("touch h", "remove A"));
        const struct actor *hidden = &game->field.actors[1];
        wait_seconds(game, 5);
        ck_assert(hidden->absent);
        scenario_play(game, "lhl");
        ck_assert(!hidden->absent);
        assert_at(*hidden, 3, 4);
        scenario_play(game, "hy");
        ck_assert(hidden->absent);
        scenario_play(game, "nj.");
        ck_assert_int_eq(game->level_state.energy, 100);
        scenario_play(game, "u");
        assert_at(*hidden, 1, 4);
    }
}
END_TEST

START_TEST(moves_changes_how_an_enemy_moves) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("after 5", "moves A chase"));
        wait_seconds(game, 5);
        assert_at(game->field.actors[0], 1, 2);
        wait_seconds(game, 1);
        ck_assert_int_eq(game->level_state.energy, 66);
    }
}
END_TEST

START_TEST(the_first_of_winning_and_running_out_of_lives_stands) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("touch p", "win") RULE("touch p", "lose")
                                                   RULE("touch p", "lives -9"));
        scenario_play(game, "l");
        ck_assert_int_eq(game_result(game), RESULT_WON);
        ck_assert_int_eq(game->level_state.lives, 3);
        game = given_rules(turns, RULE("touch p", "lives -9") RULE("touch p", "lives 1")
                                      RULE("touch p", "win"));
        scenario_play(game, "l");
        ck_assert_int_eq(game_result(game), RESULT_LOST);
        ck_assert_int_eq(game->level_state.lives, 0);
    }
}
END_TEST

static bool changes_the_looks(const char *rules) {
    struct game *game = given_rules(false, rules);
    uint32_t looks = level_state_looks(&game->level_state, &game->field);
    scenario_wait(game, 1);
    return level_state_looks(&game->level_state, &game->field) != looks;
}

START_TEST(a_tick_needs_drawing_only_if_it_changes_what_can_be_seen) {
    static const char *const seen[] = {"score 1", "lives 1",  "open D",  "teleport s",
                                       "spawn h", "remove i", "spawn H", "moves A chase"};
    for (int i = 0; i < COUNT_OF(seen); i++) {
        char rules[128];
        snprintf(rules, sizeof rules, RULE("after 0.01", "%s"), seen[i]);
        ck_assert_msg(changes_the_looks(rules), "%s", seen[i]);
    }
    ck_assert(!changes_the_looks(RULE("after 0.01", "add n 1")));
}
END_TEST

START_TEST(a_timer_rings_once_after_its_seconds_unless_it_is_started_again_or_stopped) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("touch p", "timer t 3") RULE(
                                                   "timer t", "score 1") RULE("touch i", "stop t"));
        struct quantity timer = {SUBJECT_COUNTER, 0};
        scenario_play(game, "l");
        ck_assert_int_eq(interpreter_value(&game->level_state, timer), 3);
        wait_seconds(game, 2);
        ck_assert_int_eq(interpreter_value(&game->level_state, timer), 1);
        scenario_play(game, turns ? "" : "hl");
        ck_assert_int_eq(game_score(game), 0);
        wait_seconds(game, 1);
        ck_assert_int_eq(game_score(game), turns);
        wait_seconds(game, 9);
        ck_assert_int_eq(game_score(game), 1);
        scenario_play(game, "hly");
        wait_seconds(game, 9);
        ck_assert_int_eq(game_score(game), 1);
    }
}
END_TEST

START_TEST(conditions_joined_by_and_must_all_hold) {
    struct game *game =
        given_rules(true, RULE("every 1", "add and 1")
                              RULE_IF("every 1", "and > 2 AND and<=5 and lives == 3", "score 1"));
    wait_seconds(game, 9);
    ck_assert_int_eq(game_score(game), 3);
}
END_TEST

START_TEST(heal_keeps_within_the_energy_and_can_cost_a_life) {
    struct game *game = given_rules(true, RULE("touch p", "heal -60") RULE("touch i", "heal 70"));
    scenario_play(game, "l");
    ck_assert_int_eq(game->level_state.energy, 40);
    scenario_play(game, "y");
    ck_assert_int_eq(game->level_state.energy, LEVEL_FULL_ENERGY);
    scenario_play(game, "nhl");
    ck_assert_int_eq(game->level_state.lives, 2);
}
END_TEST

START_TEST(speed_changes_how_far_an_enemy_gets) {
    struct game *game = given_rules(false, RULE("start", "spawn H") RULE("start", "speed H 2")
                                               RULE("after 1", "speed H 5"));
    wait_seconds(game, 2);
    assert_at(game->field.actors[1], 7, 4);
}
END_TEST

START_TEST(a_lost_life_runs_its_rules_once_whatever_took_it) {
    EACH_PACE {
        struct game *game = given_rules(turns, RULE("life_lost", "score 1") RULE("touch p", "lose")
                                                   RULE_IF("life_lost", "lives == 1", "lives 5")
                                                       RULE_IF("life_lost", "lives == 6", "lose"));
        scenario_play(game, "l");
        ck_assert_int_eq(game_score(game), 1);
        game->level_state.energy = 1;
        wait_seconds(game, 3);
        scenario_play(game, "j");
        ck_assert_int_eq(game_score(game), 2);
        ck_assert_int_eq(game->level_state.lives, 5);
    }
}
END_TEST

START_TEST(the_exit_runs_its_rules_first_and_they_can_turn_the_player_away) {
    struct game *game =
        given_rules(true, RULE("exit", "score 1") RULE_IF("exit", "score == 1", "teleport s"));
    scenario_play(game, "lllllln");
    assert_at(game->field.player, 8, 0);
    scenario_play(game, "jj");
    ck_assert_int_eq(game->level_state.outcome, LEVEL_CLEARED);
    ck_assert_int_eq(game->level_state.score, 2);

    game = given_rules(true, RULE("exit", "win"));
    scenario_play(game, "lllllln");
    ck_assert_int_eq(game_result(game), RESULT_WON);
    ck_assert_int_eq(scenario_event_count(EVENT_EXIT_SHUT), 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "level script", start_runs_once_and_not_again_after_a_lost_life,
        a_plate_or_a_spot_fires_at_each_arrival_an_item_once_and_a_hidden_one_never,
        a_hit_fires_hit_and_the_touch_of_that_enemy_but_not_while_safe,
        dots_cleared_fires_with_the_last_dot_even_if_that_ends_the_level,
        after_fires_once_and_every_again_and_again_without_drift,
        every_fires_at_most_once_in_a_tick_or_turn, each_comparison_holds_when_it_should,
        rules_run_in_order_and_each_sees_the_score_lives_and_dots_as_they_are_then,
        a_once_rule_is_spent_only_by_running, a_score_may_go_below_zero_and_no_sum_overflows,
        a_door_is_a_wall_until_it_is_opened_toggled_or_removed,
        a_door_that_shuts_on_the_player_lets_them_out,
        a_teleport_goes_to_the_first_cell_and_fires_no_trigger,
        a_hidden_mark_is_absent_until_spawned_and_then_starts_from_its_cell,
        set_replaces_a_count_and_roll_gives_each_number_from_one_up,
        moves_changes_how_an_enemy_moves, the_first_of_winning_and_running_out_of_lives_stands,
        a_tick_needs_drawing_only_if_it_changes_what_can_be_seen,
        a_timer_rings_once_after_its_seconds_unless_it_is_started_again_or_stopped,
        conditions_joined_by_and_must_all_hold, heal_keeps_within_the_energy_and_can_cost_a_life,
        speed_changes_how_far_an_enemy_gets, a_lost_life_runs_its_rules_once_whatever_took_it,
        the_exit_runs_its_rules_first_and_they_can_turn_the_player_away);
}

/* bot_test.c - the bot wins classic and arcade, with a person's commands and at a person's pace. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/bot.h"
#include "tests/support/scenario.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

enum { CLASSIC_COMMANDS_MAX = 5000, ARCADE_COMMANDS_MAX = 40000, KEYS_PER_SECOND = 6 };

static bool bot_wins(struct game *game, int most_commands) {
    static struct bot bot;
    bot_start(&bot, game->setup.seed);
    int ticks_since_key = FIELD_TICKS_PER_SECOND;
    for (int i = 0; i < most_commands && game_result(game) == RESULT_UNDECIDED; i++) {
        struct command command = bot_choose(&bot, game);
        if (!game_is_in_real_time(game)) {
            ticks_since_key = FIELD_TICKS_PER_SECOND;
        } else if (command.kind == COMMAND_TICK) {
            ticks_since_key++;
        } else {
            must(ticks_since_key * KEYS_PER_SECOND >= FIELD_TICKS_PER_SECOND, "it taps too fast");
            ticks_since_key = 0;
        }
        must(game_apply(game, command, NULL) == REFUSAL_NONE, "the bot was refused");
    }
    return game_result(game) == RESULT_WON;
}

static void assert_wins_classic(int seed, int trainers) {
    struct setup setup = {.mode = MODE_CLASSIC, .seed = (uint64_t)seed, .trainer_count = trainers};
    must(bot_wins(given_setup(setup), CLASSIC_COMMANDS_MAX), "seed %d, %d trainers", seed,
         trainers);
}

START_TEST(the_bot_beats_any_number_of_trainers) {
    for (int seed = 0; seed < 120; seed++)
        assert_wins_classic(seed, seed % 4 ? seed % 12 : TRAINERS_MAX - seed * 3 / 2);
}
END_TEST

START_TEST(the_bot_wins_on_maps_where_a_crowd_holds_back_a_swimmer) {
    assert_wins_classic(255, 10);
    assert_wins_classic(454, 10);
    static const int crowded_seeds[] = {140, 173, 965, 1843};
    for (int i = 0; i < COUNT_OF(crowded_seeds); i++)
        assert_wins_classic(crowded_seeds[i], TRAINERS_MAX);
}
END_TEST

START_TEST(the_bot_clears_each_shipped_level_in_real_time_and_in_turns) {
    struct level_folder levels = shipped_folder("levels");
    ck_assert_int_ge(levels.count, 12);
    for (int level = 0; level < levels.count; level++)
        for (uint64_t seed = 0; seed < 4; seed++)
            must(bot_wins(given_setup(shipped_setup(level, true, seed, seed % 2)),
                          ARCADE_COMMANDS_MAX),
                 "%s, seed %d", levels.list[level].path, (int)seed);
    level_folder_free(&levels);
}
END_TEST

START_TEST(the_bot_clears_the_whole_sequence_in_real_time_and_in_turns) {
    for (uint64_t seed = 10; seed < 14; seed++)
        must(bot_wins(given_setup(shipped_setup(0, false, seed, seed % 2)), ARCADE_COMMANDS_MAX),
             "seed %d", (int)seed);
}
END_TEST

START_TEST(the_bot_goes_through_an_enemy_that_bars_the_only_way) {
    struct game *game = given_level("@________A_.\n---\nmarks = { A = { moves = \"still\"; }; }");
    ck_assert(bot_wins(game, ARCADE_COMMANDS_MAX));
}
END_TEST

START_TEST(the_bot_waits_its_way_through_timed_doors_and_empty_rooms) {
    static const char locks[] = "@_A___B___A_.\n---\n"
                                "marks = { A = { is = \"door\"; }; B = { is = \"door\"; }; };\n"
                                "rules = ({ on = \"start\"; do = \"open A\"; },\n"
                                "{ on = \"every 4\"; do = [\"toggle A\", \"toggle B\"]; });";
    ck_assert(bot_wins(given_level(locks), ARCADE_COMMANDS_MAX));
    ck_assert(bot_wins(given_level_in_turns(locks), ARCADE_COMMANDS_MAX));
}
END_TEST

Suite *test_suite(void) {
    return SUITE("bot", the_bot_beats_any_number_of_trainers,
                 the_bot_wins_on_maps_where_a_crowd_holds_back_a_swimmer,
                 the_bot_clears_each_shipped_level_in_real_time_and_in_turns,
                 the_bot_clears_the_whole_sequence_in_real_time_and_in_turns,
                 the_bot_goes_through_an_enemy_that_bars_the_only_way,
                 the_bot_waits_its_way_through_timed_doors_and_empty_rooms);
}

/* adventure_bot_test.c - the bot plays whole adventures, and takes one up from any state. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/bot.h"
#include "tests/support/expedition.h"
#include "tests/support/random_command.h"
#include "tests/support/suite.h"

enum { COMMANDS_MAX = 20000 };

static void play_one(struct game *game, struct bot *bot, int number) {
    struct command command = bot_choose(bot, game);
    int phase = game->phase;
    enum refusal refusal = game_apply(game, command, NULL);
    if (refusal != REFUSAL_NONE || number >= COMMANDS_MAX)
        ck_abort_msg("seed %d, command %d: kind %d in phase %d, refusal %d", (int)game->setup.seed,
                     number, command.kind, phase, refusal);
}

static struct game *play_run(uint64_t seed, enum difficulty difficulty) {
    struct game *game = expedition_new(seed, difficulty, ADVENTURE_DEFAULT_TRAINERS);
    struct bot bot;
    bot_start(&bot, seed);
    for (int number = 0; game_result(game) == RESULT_UNDECIDED; number++)
        play_one(game, &bot, number);
    return game;
}

START_TEST(the_bot_catches_a_team_and_wins_casual_runs) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct game *game = play_run(seed, DIFFICULTY_CASUAL);
        ck_assert_int_eq(game_result(game), RESULT_WON);
        ck_assert_int_eq(game->adventure.player.party_count, PARTY_MAX);
        expedition_free(game);
    }
}
END_TEST

START_TEST(the_bot_keeps_the_rules_of_a_nuzlocke) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct game *game = play_run(seed, DIFFICULTY_NUZLOCKE);
        ck_assert_int_gt(game->adventure.catches, 0);
        ck_assert_int_le(game->adventure.catches, game->adventure.archive->map_count);
        expedition_free(game);
    }
}
END_TEST

/* As when auto-drive is switched on and off by someone who presses keys at random. */
START_TEST(a_bot_with_no_memory_carries_on_from_wherever_it_is_left) {
    enum { COMMANDS_PER_SPELL = 150, RANDOM_COMMANDS_PER_SPELL = 5 };
    for (uint64_t seed = 1; seed <= 6; seed++) {
        struct game *game = expedition_new(seed, (enum difficulty)(seed % DIFFICULTY_COUNT),
                                           ADVENTURE_DEFAULT_TRAINERS);
        struct rng rng = {seed};
        struct bot bot;
        for (int number = 0; game_result(game) == RESULT_UNDECIDED; number++) {
            if (rng_chance(&rng, 1, COMMANDS_PER_SPELL) || number == 0) {
                bot_start(&bot, rng_next(&rng));
                for (int i = 0;
                     i < RANDOM_COMMANDS_PER_SPELL && game_result(game) == RESULT_UNDECIDED; i++)
                    game_apply(game, random_command(game, &rng), NULL);
            } else {
                play_one(game, &bot, number);
            }
        }
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_champion_can_go_on_to_win_every_badge) {
    struct game *game = play_run(1, DIFFICULTY_CASUAL);
    struct bot bot;
    bot_start(&bot, 1);
    for (int number = 0; adventure_goal(&game->adventure) != SITE_NONE; number++)
        play_one(game, &bot, number);
    ck_assert_int_eq(adventure_badge_count(&game->adventure), GYM_COUNT);
    expedition_free(game);
}
END_TEST

/* Against a foe that takes many blows, with a better member on the bench. */
static struct command first_order(enum bot_skill skill, int second_move) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct creature parasect = expedition_creature(SPECIES_PARASECT, 30, MOVE_SLASH);
    creature_set_move(&parasect, 1, second_move);
    expedition_set_party(game, parasect, 2);
    game->adventure.player.party[1] = expedition_creature(SPECIES_STARMIE, 30, MOVE_SURF);
    expedition_meet_leader(game, 0,
                           second_move == MOVE_SPORE
                               ? expedition_creature(SPECIES_LICKITUNG, 30, MOVE_LICK)
                               : expedition_creature(SPECIES_MAGCARGO, 30, MOVE_FLAMETHROWER));
    struct bot bot;
    bot_start(&bot, 1);
    bot.skill = skill;
    struct command command = bot_choose(&bot, game);
    expedition_free(game);
    return command;
}

START_TEST(the_bot_uses_a_status_move_where_it_pays_but_not_if_blunt) {
    struct command best = first_order(BOT_BEST, MOVE_SPORE);
    ck_assert(best.kind == COMMAND_FIGHT && best.arguments[0] == 1);
    struct command blunt = first_order(BOT_BLUNT, MOVE_SPORE);
    ck_assert(blunt.kind != COMMAND_FIGHT || blunt.arguments[0] == 0);
}
END_TEST

START_TEST(the_bot_leaves_a_hopeless_match_but_a_masher_stays) {
    ck_assert_int_eq(first_order(BOT_BEST, MOVE_SCRATCH).kind, COMMAND_SWITCH);
    ck_assert_int_eq(first_order(BOT_BLUNT, MOVE_SCRATCH).kind, COMMAND_SWITCH);
    struct command masher = first_order(BOT_MASHER, MOVE_SCRATCH);
    ck_assert(masher.kind == COMMAND_FIGHT && masher.arguments[0] == 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("adventure bot", the_bot_catches_a_team_and_wins_casual_runs,
                 the_bot_keeps_the_rules_of_a_nuzlocke,
                 a_bot_with_no_memory_carries_on_from_wherever_it_is_left,
                 a_champion_can_go_on_to_win_every_badge,
                 the_bot_uses_a_status_move_where_it_pays_but_not_if_blunt,
                 the_bot_leaves_a_hopeless_match_but_a_masher_stays);
}

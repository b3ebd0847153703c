/* battle_cartridge_test.c - the rarer rules, as the cartridge has them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/forecast.h"
#include "battle/odds.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

#define IDLER "Snorlax,ability=none,moves=Splash"

START_TEST(a_one_hit_knockout_deals_only_the_hp_that_are_left) {
    struct arena arena =
        ARENA("Rhydon,moves=Lock-On/Horn Drill", "Jolteon,moves=Splash/Substitute");
    arena_turn(&arena, 0, 0);
    struct creature *foe = arena_active(&arena, SIDE_FOE);
    foe->hp = (uint16_t)(foe->stats[STAT_HP] / 4 + 3);
    arena_turn(&arena, 1, 1);
    ck_assert_int_eq(arena_amount(&arena, SIDE_FOE, BATTLE_DECOY_HIT), 3);
}
END_TEST

START_TEST(the_switch_still_happens_when_pursuit_knocks_out_the_one_leaving) {
    struct arena arena = ARENA("Abra,level=2;Golem;Gyarados", "Houndoom,moves=Pursuit");
    arena_give(&arena, order_switch(2), order_move(0));
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_FAINTED), 1);
    ck_assert_int_eq(arena.battle.teams[SIDE_PLAYER].active, 2);
    ck_assert_int_eq(battle_prompt(&arena.battle), BATTLE_WANTS_ORDERS);
    ck_assert_int_eq(arena_fighter(&arena, SIDE_FOE)->stages[STAT_ATTACK], -1);
}
END_TEST

START_TEST(sand_and_hail_hurt_the_faster_first_which_can_decide_the_battle) {
    static const char *const slow = "Slowpoke,moves=Hail/Sandstorm";
    static const char *const fast = "Jolteon,moves=Hail/Sandstorm";
    for (int i = 0; i < 4; i++) {
        struct arena arena = i % 2 ? ARENA(slow, fast) : ARENA(fast, slow);
        arena_active(&arena, SIDE_PLAYER)->hp = arena_active(&arena, SIDE_FOE)->hp = 1;
        arena_turn(&arena, i / 2, i / 2);
        ck_assert_int_eq(arena.battle.verdict, i % 2 ? VERDICT_WON : VERDICT_LOST);
    }
}
END_TEST

START_TEST(memento_costs_its_user_even_against_protect_or_a_decoy) {
    for (int slot = 0; slot < 2; slot++) {
        struct arena arena = ARENA("Weezing,moves=Memento", "Jolteon,moves=Protect/Substitute");
        arena_turn(&arena, 0, slot);
        ck_assert_int_eq(arena.battle.verdict, VERDICT_LOST);
        ck_assert_int_eq(arena_fighter(&arena, SIDE_FOE)->stages[STAT_ATTACK], 0);
    }
    struct arena arena = ARENA("Weezing,moves=Memento", IDLER);
    int8_t *stages = arena_fighter(&arena, SIDE_FOE)->stages;
    stages[STAT_ATTACK] = stages[STAT_SP_ATTACK] = -STAGE_MAX;
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 0);
}
END_TEST

START_TEST(perish_song_reaches_one_that_is_in_the_air_or_underground) {
    for (int slot = 0; slot < 2; slot++) {
        struct arena arena = ARENA("Lapras,moves=Perish Song", "Flygon,moves=Fly/Dig");
        arena_turn(&arena, 0, slot);
        ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_PERISH_COUNT), 1);
    }
}
END_TEST

START_TEST(brick_break_breaks_the_screens_of_a_ghost) {
    struct arena arena = ARENA("Machamp,moves=Brick Break", "Gengar,moves=Reflect");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.teams[SIDE_FOE].shields[SHIELD_REFLECT], 0);
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_FOE), 0);
}
END_TEST

START_TEST(beat_up_goes_by_each_helpers_level_and_by_nothing_on_the_field) {
    struct arena arena = ARENA("Sneasel,item=Black Glasses,moves=Splash;Machamp,level=100",
                               "Alakazam,moves=Light Screen");
    arena_turn(&arena, 0, 0);
    int expected = 95 * 10 * 22 / 45 / 50 + 2 + 130 * 10 * 42 / 45 / 50 + 2;
    ck_assert_int_eq(forecast_move(&arena.battle, SIDE_PLAYER, MOVE_BEAT_UP).most, expected);
}
END_TEST

START_TEST(spit_up_is_one_hit_times_the_stockpile_with_no_luck_in_it) {
    struct arena arena = ARENA("Swalot,moves=Stockpile", IDLER);
    int once = forecast_move(&arena.battle, SIDE_PLAYER, MOVE_EGG_BOMB).most; /* power 100 too */
    for (int stock = 1; stock <= STOCKPILE_MAX; stock++) {
        arena_turn(&arena, 0, 0);
        struct forecast forecast = forecast_move(&arena.battle, SIDE_PLAYER, MOVE_SPIT_UP);
        ck_assert_int_eq(forecast.least, stock * once);
        ck_assert_int_eq(forecast.most_critical, stock * once);
    }
}
END_TEST

START_TEST(razor_wind_is_no_likelier_to_be_critical) {
    struct arena arena = ARENA("Absol", IDLER);
    struct strike strike = strike_of(&arena.battle, SIDE_PLAYER, MOVE_RAZOR_WIND);
    ck_assert_int_eq(odds_critical_one_in(&strike), 16);
}
END_TEST

START_TEST(magic_coat_bounces_before_any_immunity_and_fails_if_last) {
    struct arena arena = ARENA("Dugtrio,moves=Magic Coat", "Snorlax,moves=Thunder Wave;Golem");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_active(&arena, SIDE_FOE)->status, AILMENT_PARALYSIS);
    arena_give(&arena, order_move(0), order_switch(1));
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_FAILED), 1);
}
END_TEST

START_TEST(safeguard_does_not_stop_what_an_ability_brings) {
    struct arena arena = ARENA("Snorlax,moves=Safeguard/Thunder Wave", "Umbreon,moves=Splash");
    arena_turn(&arena, 0, 0);
    arena_turn(&arena, 1, 0);
    ck_assert_int_eq(arena_active(&arena, SIDE_PLAYER)->status, AILMENT_PARALYSIS);

    int paralysed = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        arena = arena_open(BATTLE_KIND_TRAINER, "Chansey,moves=Safeguard/Pound",
                           "Raichu,moves=Splash", seed);
        arena_turn(&arena, 0, 0);
        arena_turn(&arena, 1, 0);
        paralysed += arena_told(&arena, SIDE_PLAYER, BATTLE_PARALYSED);
    }
    ck_assert(paralysed > 70 && paralysed < 130);
}
END_TEST

START_TEST(a_rampage_outlasts_a_miss_but_ends_unconfused_when_it_is_stopped) {
    static const char *const foes = "Jolteon,level=100,moves=Splash/Protect/Dig/Fake Out;Gengar";
    const struct order answers[] = {order_move(2), order_move(1), order_switch(1)};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        for (int turns_left = 1; turns_left <= 2; turns_left++) {
            struct arena arena = ARENA("Nidoking,level=20,moves=Thrash", foes);
            arena_turn(&arena, 0, 0);
            arena_fighter(&arena, SIDE_PLAYER)->locked_turns = (uint8_t)turns_left;
            arena_give(&arena, (struct order){.kind = ORDER_CONTINUE}, answers[i]);
            bool missed = i == 0;
            ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->locked_move == MOVE_THRASH,
                             missed && turns_left == 2);
            ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_BECAME_CONFUSED),
                             missed && turns_left == 1);
        }
    }
}
END_TEST

START_TEST(run_away_and_a_smoke_ball_escape_even_a_trap) {
    static const char *const runners[] = {"Rattata,level=2,ability=Run Away",
                                          "Slowpoke,level=2,item=Smoke Ball"};
    for (int i = 0; i < COUNT_OF(runners); i++) {
        struct arena arena = arena_open(BATTLE_KIND_WILD, runners[i], "Wobbuffet", 1);
        arena_give(&arena, (struct order){.kind = ORDER_RUN}, order_move(0));
        ck_assert_int_eq(arena.battle.verdict, VERDICT_FLED);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_cartridge", a_one_hit_knockout_deals_only_the_hp_that_are_left,
                 the_switch_still_happens_when_pursuit_knocks_out_the_one_leaving,
                 sand_and_hail_hurt_the_faster_first_which_can_decide_the_battle,
                 memento_costs_its_user_even_against_protect_or_a_decoy,
                 perish_song_reaches_one_that_is_in_the_air_or_underground,
                 brick_break_breaks_the_screens_of_a_ghost,
                 beat_up_goes_by_each_helpers_level_and_by_nothing_on_the_field,
                 spit_up_is_one_hit_times_the_stockpile_with_no_luck_in_it,
                 razor_wind_is_no_likelier_to_be_critical,
                 magic_coat_bounces_before_any_immunity_and_fails_if_last,
                 safeguard_does_not_stop_what_an_ability_brings,
                 a_rampage_outlasts_a_miss_but_ends_unconfused_when_it_is_stopped,
                 run_away_and_a_smoke_ball_escape_even_a_trap);
}

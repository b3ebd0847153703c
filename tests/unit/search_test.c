/* search_test.c - what a champion does in a situation, and the chances that the search gives. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/choice.h"
#include "battle/search/search.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

enum { SEEDS = 4, FEW_ITERATIONS = 200 };

/* As if the player had shown every creature and move. */
static void reveal(struct arena *arena) {
    struct team *team = &arena->battle.teams[SIDE_PLAYER];
    for (int member = 0; member < team->count; member++) {
        team->seen_members |= (uint8_t)(1 << member);
        team->seen_slots[member] = (1 << MOVE_SLOTS) - 1;
    }
}

static bool picks(const struct arena *arena, enum skill skill, uint64_t seed, struct order wanted) {
    struct order order = choice_make(&arena->battle, SIDE_FOE, skill, &(struct rng){seed});
    return order.kind == wanted.kind && order.slot == wanted.slot && order.member == wanted.member;
}

/* Whatever the seed, and where a trainer does not. */
static void assert_champion_picks(struct arena arena, struct order wanted) {
    reveal(&arena);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        ck_assert(picks(&arena, SKILL_CHAMPION, seed, wanted));
        ck_assert(!picks(&arena, SKILL_TRAINER, seed, wanted));
    }
}

START_TEST(a_champion_sets_up_on_a_harmless_foe_to_sweep_the_rest) {
    assert_champion_picks(ARENA("Magikarp,moves=Splash/Tackle/Flail/Harden;"
                                "Arcanine,moves=Flamethrower/Leer/Roar/Bite;"
                                "Charizard,moves=Flamethrower/Leer/Growl/Scratch",
                                "Scyther,moves=Slash/Swords Dance"),
                          order_move(1));
}
END_TEST

START_TEST(a_champion_paralyses_a_foe_for_a_slower_teammate_to_finish) {
    struct arena arena =
        ARENA("Alakazam,ability=Inner Focus,moves=Psychic/Confusion/Psybeam/Teleport",
              "Jolteon,moves=Thunderbolt/Thunder Wave;Hitmonlee,moves=Shadow Ball");
    arena_active(&arena, SIDE_FOE)->hp = 1;
    assert_champion_picks(arena, order_move(1));
}
END_TEST

START_TEST(a_champion_switches_to_a_creature_that_the_foe_cannot_hurt) {
    assert_champion_picks(ARENA("Jolteon,moves=Thunderbolt/Thunder/Spark/Thunder Shock",
                                "Gyarados,moves=Surf;Pidgey,moves=Gust;Marowak,moves=Earthquake"),
                          order_switch(2));
}
END_TEST

START_TEST(a_champion_predicts_the_kind_of_hit_and_returns_it) {
    const char *champion = "Wobbuffet,moves=Tackle/Counter/Mirror Coat";
    assert_champion_picks(ARENA("Tauros,moves=Strength/Water Gun/Leer/Tail Whip", champion),
                          order_move(1));
    assert_champion_picks(ARENA("Starmie,moves=Surf/Tackle/Leer/Tail Whip", champion),
                          order_move(2));
}
END_TEST

START_TEST(each_order_gets_its_chance_of_winning) {
    struct arena arena = ARENA("Jolteon,moves=Splash/Zap Cannon/Thunderbolt",
                               "Gyarados,moves=Earthquake/Splash/Leer/Tackle");
    arena_active(&arena, SIDE_PLAYER)->hp = arena_active(&arena, SIDE_FOE)->hp = 1;
    arena.battle.teams[SIDE_FOE].seen_slots[0] = (1 << MOVE_SLOTS) - 1;
    struct search_result result = search_orders(&arena.battle, SIDE_PLAYER, 3000, (struct rng){1});
    ck_assert_int_eq(result.count, 3);
    ck_assert_int_eq(result.best, 2);
    ck_assert_int_le(result.win_permille[0], 100);
    /* Zap Cannon hits half the time. */
    ck_assert(result.win_permille[1] >= 450 && result.win_permille[1] <= 580);
    ck_assert_int_eq(result.win_permille[2], 1000);
}
END_TEST

static int best_chance(const struct arena *arena, int side) {
    struct search_result result =
        search_orders(&arena->battle, side, FEW_ITERATIONS, (struct rng){1});
    return result.win_permille[result.best];
}

START_TEST(both_sides_know_who_is_winning_an_uneven_battle) {
    struct arena wild =
        arena_open(BATTLE_KIND_WILD, "Pidgeotto,level=25,moves=Gust;Oddish,level=20",
                   "Rattata,level=8,moves=Tackle", 1);
    ck_assert_int_ge(best_chance(&wild, SIDE_PLAYER), 950);
    ck_assert_int_le(best_chance(&wild, SIDE_FOE), 50);
}
END_TEST

START_TEST(any_budget_rates_every_order_at_any_prompt) {
    struct rng rng = {4};
    for (int i = 0; i < 30; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER; arena_step(&battle, &rng, NULL)) {
            int side = rng_below(&rng, SIDE_COUNT);
            struct order orders[ORDERS_MAX];
            struct search_result result = search_orders(&battle, side, 2 * i, rng);
            ck_assert_int_eq(result.count, battle_list_orders(&battle, side, orders));
            for (int j = 0; j < result.count; j++) {
                ck_assert_mem_eq(&result.orders[j], &orders[j], sizeof orders[j]);
                ck_assert_int_ge(result.win_permille[j], 0);
                ck_assert_int_le(result.win_permille[j], result.win_permille[result.best]);
            }
            ck_assert_int_le(result.win_permille[result.best], 1000);
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("search", a_champion_sets_up_on_a_harmless_foe_to_sweep_the_rest,
                 a_champion_paralyses_a_foe_for_a_slower_teammate_to_finish,
                 a_champion_switches_to_a_creature_that_the_foe_cannot_hurt,
                 a_champion_predicts_the_kind_of_hit_and_returns_it,
                 each_order_gets_its_chance_of_winning,
                 both_sides_know_who_is_winning_an_uneven_battle,
                 any_budget_rates_every_order_at_any_prompt);
}

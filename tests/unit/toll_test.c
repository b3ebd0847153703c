/* toll_test.c - the end of a turn costs what was foretold. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/toll.h"
#include "game/walkover.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

/* Of its 160 HP, a sixteenth is 10. */
static struct arena given(const char *player, const char *foe, int hp) {
    struct arena arena = ARENA(player, foe);
    struct creature *own = arena_active(&arena, SIDE_PLAYER);
    own->stats[STAT_HP] = 160;
    own->hp = (uint16_t)hp;
    return arena;
}

static struct toll toll_in(const struct arena *arena) {
    return toll_of_own(&arena->battle, SIDE_PLAYER, 0);
}

START_TEST(worsening_poison_and_sand_add_up_beyond_the_hp_that_is_left) {
    struct arena arena = given("Squirtle,moves=Splash", "Golem,moves=Splash", 35);
    arena_active(&arena, SIDE_PLAYER)->status = AILMENT_TOXIC;
    arena_fighter(&arena, SIDE_PLAYER)->toxic_turns = 2;
    arena.battle.weather = WEATHER_SAND;
    struct toll toll = toll_in(&arena);
    ck_assert(toll.least == 40 && toll.most == 40 && toll.will_faint && !toll.guess);
    ck_assert_int_eq(toll_of_foe(&arena.battle, SIDE_PLAYER).most, 0);
    arena.battle.weather_turns = 1;
    toll = toll_in(&arena);
    ck_assert(toll.most == 30 && !toll.may_faint);
    ck_assert(!toll_may_finish(&arena.battle, SIDE_PLAYER, 0, 4));
    ck_assert(toll_may_finish(&arena.battle, SIDE_PLAYER, 0, 5));
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_active(&arena, SIDE_PLAYER)->hp, 5);
}
END_TEST

START_TEST(healing_is_taken_off_and_a_chance_of_a_cure_makes_a_range) {
    struct arena arena = given("Dratini,item=Leftovers,moves=Splash", "Golem,moves=Splash", 5);
    arena_active(&arena, SIDE_PLAYER)->status = AILMENT_BURN;
    struct toll toll = toll_in(&arena);
    ck_assert(toll.least == -10 && toll.most == 10 && toll.may_faint && !toll.will_faint);
}
END_TEST

START_TEST(neither_the_foes_item_nor_the_roll_of_future_sight_is_given_away) {
    struct arena arena = ARENA("Snorlax,moves=Splash", "Xatu,item=Leftovers,moves=Future Sight");
    arena_turn(&arena, 0, 0);
    arena_turn(&arena, 0, 0);
    arena_active(&arena, SIDE_FOE)->hp /= 2;
    ck_assert_int_eq(toll_of_foe(&arena.battle, SIDE_PLAYER).least, 0);
    struct toll toll = toll_in(&arena);
    ck_assert(toll.most > 0 && toll.guess);
    arena.battle.teams[SIDE_PLAYER].future_damage *= 2;
    ck_assert_int_eq(toll_in(&arena).most, toll.most);
}
END_TEST

/* Returns whether there was anything to foretell. */
static bool check_toll(struct battle battle, int side, struct toll toll) {
    if (toll.guess || fighter_hideout(battle_fighter(&battle, side)) != HIDEOUT_NONE)
        return false;
    const struct creature *creature = battle_active(&battle, side);
    int hp = creature->hp;
    battle_play_legal(&battle, (struct order[SIDE_COUNT]){{.kind = ORDER_NONE}}, NULL);
    int lost = hp - creature->hp;
    if (lost < int_min(toll.least, hp) || lost > toll.most ||
        (lost == hp ? !toll.may_faint : toll.will_faint))
        ck_abort_msg("lost %d of %d HP, not %d to %d", lost, hp, toll.least, toll.most);
    return lost != 0;
}

START_TEST(what_a_turn_without_moves_costs_either_side_is_within_its_toll) {
    struct rng rng = {1};
    int foretold = 0;
    for (int i = 0; i < 1500; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER; arena_step(&battle, &rng, NULL)) {
            if (battle_prompt(&battle) != BATTLE_WANTS_ORDERS)
                continue;
            int member = battle.teams[SIDE_PLAYER].active;
            foretold += check_toll(battle, SIDE_PLAYER, toll_of_own(&battle, SIDE_PLAYER, member));
            foretold += check_toll(battle, SIDE_FOE, toll_of_foe(&battle, SIDE_PLAYER));
        }
    }
    ck_assert_int_gt(foretold, 2000);
}
END_TEST

START_TEST(poison_is_a_risk_to_a_walkover_unless_the_next_hit_ends_the_battle) {
    static const char *const foes[] = {"Magikarp,level=2", "Magikarp,level=2;Magikarp,level=2"};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct arena arena = given("Jolteon,moves=Swift", foes[i], 20);
        arena_active(&arena, SIDE_PLAYER)->status = AILMENT_POISON;
        struct order attack;
        ck_assert_int_eq(walkover_judge(&arena.battle, SIDE_PLAYER, &attack),
                         i == 0 ? WALKOVER_SURE : WALKOVER_AT_RISK);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("toll", worsening_poison_and_sand_add_up_beyond_the_hp_that_is_left,
                 healing_is_taken_off_and_a_chance_of_a_cure_makes_a_range,
                 neither_the_foes_item_nor_the_roll_of_future_sight_is_given_away,
                 what_a_turn_without_moves_costs_either_side_is_within_its_toll,
                 poison_is_a_risk_to_a_walkover_unless_the_next_hit_ends_the_battle);
}

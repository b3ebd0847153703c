/* threat_test.c - the foe's threat is its likeliest worst hit, and gives no secret away. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/counters.h"
#include "battle/threat.h"
#include "battle/view.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

START_TEST(a_move_is_a_guess_until_it_has_been_shown) {
    struct arena arena = ARENA("Snorlax,moves=Splash;Golem", "Charizard,moves=Surf/Flamethrower");
    struct threat threat = threat_against(&arena.battle, SIDE_PLAYER, 1);
    ck_assert(threat.move != MOVE_SURF && threat.move_is_guess && threat.forecast.guess);
    arena_turn(&arena, 0, 0);
    threat = threat_against(&arena.battle, SIDE_PLAYER, 1);
    ck_assert(threat.move == MOVE_SURF && !threat.move_is_guess && !threat.forecast.guess);
    ck_assert_int_eq(threat.forecast.knockout_permille, 1000);
}
END_TEST

START_TEST(the_threat_to_a_reserve_counts_what_happens_as_it_comes_in) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct arena arena = arena_open(BATTLE_KIND_TRAINER, "Golem,moves=Splash;Gyarados",
                                        "Kangaskhan,level=35,moves=Body Slam", seed);
        arena_turn(&arena, 0, 0);
        struct threat threat = threat_against(&arena.battle, SIDE_PLAYER, 1);
        arena_give(&arena, order_switch(1), order_move(0));
        struct forecast intimidated = forecast_move(&arena.battle, SIDE_FOE, MOVE_BODY_SLAM);
        ck_assert(threat.move == MOVE_BODY_SLAM && threat.forecast.most == intimidated.most);
        int lost = arena_lost_hp(&arena, SIDE_PLAYER);
        ck_assert(lost >= threat.forecast.least && lost <= threat.forecast.most_critical);
    }
}
END_TEST

START_TEST(spikes_that_would_knock_a_reserve_out_are_the_threat) {
    struct arena arena = ARENA("Snorlax,moves=Splash;Golem", "Forretress,moves=Spikes");
    arena_turn(&arena, 0, 0);
    arena.battle.teams[SIDE_PLAYER].party[1].hp = 1;
    struct threat threat = threat_against(&arena.battle, SIDE_PLAYER, 1);
    ck_assert(threat.move == MOVE_SPIKES && threat.forecast.knockout_permille == 1000);
}
END_TEST

START_TEST(even_a_hit_of_one_hp_that_may_miss_is_a_threat) {
    struct arena arena = ARENA("Shuckle,level=40", "Magikarp,level=20");
    ck_assert_int_eq(threat_against(&arena.battle, SIDE_PLAYER, 0).move, MOVE_TACKLE);
}
END_TEST

static void change_secrets(struct battle *battle, struct rng *rng) {
    struct team *foes = &battle->teams[SIDE_FOE];
    struct creature *foe = &foes->party[foes->active];
    battle->rng.state = rng_next(rng);
    if (!view_knows_ability(foes, foes->active)) {
        creature_draw_ability(foe, rng);
        fighter_equip(&foes->fighter, foe->ability, foes->fighter.item);
    }
    if (!view_knows_item(foes, foes->active)) {
        foe->item = (uint8_t)rng_between(rng, ITEM_SILK_SCARF, ITEM_EVERSTONE);
        fighter_equip(&foes->fighter, foes->fighter.ability, foe->item);
    }
    for (int slot = 0; slot < MOVE_SLOTS && !(foes->fighter.marks & MARK_IMPRISONING); slot++)
        if (!view_knows_move(foes, slot))
            creature_set_move(foe, slot, rng_between(rng, 1, MOVE_COUNT - 1));
    battle_refresh(battle, SIDE_FOE);
    for (struct team *team = battle->teams; team < battle->teams + SIDE_COUNT; team++) {
        for (enum hidden_counter counter = 0; counter < HIDDEN_COUNT; counter++) {
            struct turn_range range = counter_range(team, counter);
            if (range.least < range.most)
                counter_set(team, counter, rng_between(rng, range.least, range.most));
        }
    }
}

static bool agree(struct forecast a, struct forecast b) {
    return a.works_permille == b.works_permille && a.knockout_permille == b.knockout_permille &&
           a.least == b.least && a.most == b.most && a.obstacle == b.obstacle && a.guess == b.guess;
}

static void compare(const struct battle *battle, const struct battle *other, struct rng *rng) {
    int member = rng_below(rng, battle->teams[SIDE_PLAYER].count);
    if (battle->teams[SIDE_PLAYER].party[member].hp > 0) {
        struct threat threats[] = {threat_hardest(battle, SIDE_PLAYER, member),
                                   threat_hardest(other, SIDE_PLAYER, member)};
        if (threats[0].move != threats[1].move || !agree(threats[0].forecast, threats[1].forecast))
            ck_abort_msg("the threat of move %d tells a secret", threats[0].move);
    }
    int move = rng_between(rng, 1, MOVE_COUNT - 1);
    if (battle_prompt(battle) == BATTLE_WANTS_ORDERS &&
        !agree(forecast_move_as_known(battle, SIDE_PLAYER, move),
               forecast_move_as_known(other, SIDE_PLAYER, move)))
        ck_abort_msg("the forecast of move %d tells a secret", move);
}

START_TEST(neither_threat_nor_forecast_depends_on_what_the_player_cannot_know) {
    struct rng rng = {1};
    for (int i = 0; i < 100; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER; arena_step(&battle, &rng, NULL)) {
            struct battle other = battle;
            change_secrets(&other, &rng);
            if (battle_active(&battle, SIDE_FOE)->hp > 0)
                compare(&battle, &other, &rng);
        }
    }
}
END_TEST

START_TEST(the_hardest_hit_is_the_same_however_little_hp_is_left) {
    static const char *const foes[] = {"Roselia,level=30,moves=Mega Drain/Magical Leaf/Absorb",
                                       "Roselia,level=30,moves=Bullet Seed"};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct arena arena = ARENA("Wailord,moves=Splash", foes[i]);
        arena.battle.teams[SIDE_FOE].seen_slots[0] = (1 << MOVE_SLOTS) - 1;
        struct threat healthy = threat_hardest(&arena.battle, SIDE_PLAYER, 0);
        arena_active(&arena, SIDE_PLAYER)->hp = 2;
        struct threat low = threat_hardest(&arena.battle, SIDE_PLAYER, 0);
        ck_assert_int_eq(low.move, healthy.move);
        ck_assert_int_eq(low.forecast.least, healthy.forecast.least);
        ck_assert_int_eq(low.forecast.most, healthy.forecast.most);
        ck_assert_int_eq(low.forecast.knockout_permille, 1000);
    }
}
END_TEST

START_TEST(a_hard_hit_that_may_miss_does_not_hide_a_sure_knockout) {
    struct arena arena =
        ARENA("Snorlax,moves=Splash", "Blastoise,moves=Water Gun/Hydro Pump/Growl/Withdraw");
    arena.battle.teams[SIDE_FOE].seen_slots[0] = (1 << MOVE_SLOTS) - 1;
    arena_active(&arena, SIDE_PLAYER)->hp = 2;
    struct threat threat = threat_hardest(&arena.battle, SIDE_PLAYER, 0);
    ck_assert(threat.move == MOVE_HYDRO_PUMP && threat.forecast.knockout_permille == 1000);
}
END_TEST

START_TEST(a_shown_status_move_upsets_the_order_under_a_jesters_bell) {
    struct arena arena = ARENA("Jolteon,moves=Tackle", "Snorlax,moves=Growl");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_upset(&arena.battle, SIDE_PLAYER, order_move(0)), UPSET_BY_NONE);
    struct battle plain = arena.battle;
    battle_start_with_charms(&arena.battle, BATTLE_KIND_TRAINER,
                             (struct party_view[]){{plain.teams[SIDE_PLAYER].party, 1},
                                                   {plain.teams[SIDE_FOE].party, 1}},
                             (struct charms[]){{0}, {1, {CHARM_JESTERS_BELL}}}, plain.rng, NULL);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_upset(&arena.battle, SIDE_PLAYER, order_move(0)),
                     UPSET_BY_SHOWN_MOVE);
}
END_TEST

START_TEST(a_quick_move_that_can_do_no_harm_upsets_nothing) {
    static const char *const pairs[][SIDE_COUNT] = {
        {"Jolteon,moves=Splash", "Magikarp,moves=Protect"},
        {"Jolteon,moves=Splash", "Magikarp,moves=Endure"},
        {"Jolteon,moves=Splash", "Magikarp,moves=Fake Out"},
        {"Gengar,moves=Splash", "Magikarp,moves=Quick Attack"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        struct arena arena = ARENA(pairs[i][0], pairs[i][1]);
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(forecast_upset(&arena.battle, SIDE_PLAYER, order_move(0)), UPSET_BY_NONE);
    }
}
END_TEST

START_TEST(a_reserves_answer_counts_what_is_known_of_the_foes_ability) {
    static const struct {
        const char *party, *foe;
        struct answer answer;
    } cases[] = {
        {"Snorlax;Barboach,moves=Mud-Slap", "Koffing", {0, false}},
        {"Snorlax;Barboach,moves=Mud-Slap", "Grimer", {2 * EFFECTIVENESS_NORMAL, false}},
        {"Snorlax;Barboach,moves=Water Gun", "Shedinja", {0, false}},
        {"Snorlax;Barboach,moves=Water Gun", "Poliwag", {EFFECTIVENESS_NORMAL / 2, true}},
        {"Snorlax;Machop,moves=Seismic Toss", "Rattata", {EFFECTIVENESS_NORMAL, false}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = ARENA(cases[i].party, cases[i].foe);
        struct answer answer = threat_answer(&arena.battle, SIDE_PLAYER, 1);
        ck_assert_int_eq(answer.effectiveness, cases[i].answer.effectiveness);
        ck_assert_int_eq(answer.guess, cases[i].answer.guess);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("threat", even_a_hit_of_one_hp_that_may_miss_is_a_threat,
                 a_move_is_a_guess_until_it_has_been_shown,
                 the_threat_to_a_reserve_counts_what_happens_as_it_comes_in,
                 spikes_that_would_knock_a_reserve_out_are_the_threat,
                 neither_threat_nor_forecast_depends_on_what_the_player_cannot_know,
                 the_hardest_hit_is_the_same_however_little_hp_is_left,
                 a_hard_hit_that_may_miss_does_not_hide_a_sure_knockout,
                 a_quick_move_that_can_do_no_harm_upsets_nothing,
                 a_reserves_answer_counts_what_is_known_of_the_foes_ability,
                 a_shown_status_move_upsets_the_order_under_a_jesters_bell);
}

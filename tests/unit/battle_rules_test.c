/* battle_rules_test.c - the rules that one-against-one duels cannot show. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

#define IDLER "Snorlax,ability=none,moves=Splash"
static const struct order no_order = {.kind = ORDER_NONE};
static const struct order run = {.kind = ORDER_RUN};

static enum order_veto veto_of(const struct arena *arena, struct order order) {
    return battle_check_order(&arena->battle, SIDE_PLAYER, order);
}

START_TEST(a_switch_comes_before_any_move_and_undoes_stages) {
    struct arena arena = ARENA("Slowpoke,moves=Amnesia;Golem", "Jolteon,moves=Splash/Quick Attack");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->stages[STAT_SP_DEFENSE], 2);
    arena_give(&arena, order_switch(1), order_move(1));
    const struct creature *slowpoke = arena.battle.teams[SIDE_PLAYER].party;
    ck_assert_int_eq(slowpoke->hp, slowpoke->stats[STAT_HP]);
    ck_assert_int_gt(arena_lost_hp(&arena, SIDE_PLAYER), 0);
    ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->stages[STAT_SP_DEFENSE], 0);
}
END_TEST

START_TEST(effectiveness_is_told_straight_after_the_hit_and_once) {
    static const char *const attackers[] = {"Wooper,moves=Mud-Slap", "Cubone,moves=Bonemerang"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        struct arena arena = ARENA(attackers[i], "Muk,level=100,ability=none,moves=Splash");
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_SUPER_EFFECTIVE), 1);
        const struct event *event = arena.events.list;
        while (event->kind != BATTLE_HIT)
            event++;
        ck_assert_int_eq(event[1].kind, BATTLE_SUPER_EFFECTIVE);
    }
}
END_TEST

START_TEST(a_faint_asks_that_side_alone_for_a_replacement_before_the_turn_ends) {
    struct arena arena = ARENA("Mewtwo,status=poison,moves=Psychic", "Weedle,level=2;Onix");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(battle_prompt(&arena.battle), BATTLE_WANTS_REPLACEMENT);
    ck_assert(!battle_waits_for(&arena.battle, SIDE_PLAYER));
    ck_assert_int_eq(battle_check_order(&arena.battle, SIDE_FOE, order_switch(0)), VETO_FAINTED);
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 0);

    arena_give(&arena, no_order, order_switch(1));
    ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_USED_MOVE), 0);
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_HURT_BY_POISON), 1);
    ck_assert_int_eq(arena.battle.turn, 1);
}
END_TEST

START_TEST(baton_pass_hands_on_stages_and_the_decoy_and_the_foe_still_moves) {
    struct arena arena =
        ARENA("Ninjask,ability=none,moves=Swords Dance/Substitute/Baton Pass;Golem",
              "Slowpoke,level=5,moves=Splash/Scratch");
    arena_turn(&arena, 0, 0);
    arena_turn(&arena, 1, 0);
    arena_turn(&arena, 2, 1);
    ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_USED_MOVE), 0);
    arena_give(&arena, order_switch(1), no_order);
    ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->stages[STAT_ATTACK], 2);
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_DECOY_HIT), 1);
}
END_TEST

START_TEST(pursuit_catches_a_creature_on_its_way_out_at_double_strength) {
    const char *hunter = "Umbreon,moves=Pursuit";
    struct arena staying = ARENA("Slowbro,ability=Shell Armor,moves=Splash;Golem", hunter);
    struct arena leaving = staying;
    arena_turn(&staying, 0, 0);
    arena_give(&leaving, order_switch(1), order_move(0));
    ck_assert_int_eq(arena_lost_hp(&leaving, SIDE_PLAYER), 0);
    ck_assert_int_gt(arena_amount(&leaving, SIDE_PLAYER, BATTLE_HIT),
                     arena_amount(&staying, SIDE_PLAYER, BATTLE_HIT) * 3 / 2);
}
END_TEST

START_TEST(spikes_hurt_by_layers_all_who_come_in_on_the_ground_until_spun_away) {
    static const int parts[] = {8, 6, 4, 4};
    for (int layers = 1; layers <= COUNT_OF(parts); layers++) {
        struct arena arena =
            ARENA(IDLER ";Pidgeot;Starmie,moves=Rapid Spin", "Golem,moves=Spikes/Splash");
        for (int i = 0; i < layers; i++)
            arena_turn(&arena, 0, 0);
        arena_give(&arena, order_switch(1), order_move(1));
        ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 0);
        arena_give(&arena, order_switch(2), order_move(1));
        ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER),
                         arena_active(&arena, SIDE_PLAYER)->stats[STAT_HP] / parts[layers - 1]);
        arena_turn(&arena, 0, 1);
        arena_give(&arena, order_switch(0), order_move(1));
        ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 0);
    }
}
END_TEST

START_TEST(traps_hold_whom_they_should_and_end_when_the_trapper_leaves) {
    static const struct {
        const char *player;
        const char *foe;
        enum order_veto veto;
    } cases[] = {
        {"Pidgeot;Mew", "Wobbuffet", VETO_TRAPPED},
        {"Golem;Mew", "Dugtrio,ability=Arena Trap", VETO_TRAPPED},
        {"Gengar;Mew", "Dugtrio,ability=Arena Trap", VETO_NONE},
        {"Skarmory;Mew", "Magneton", VETO_TRAPPED},
        {"Golem;Mew", "Magneton", VETO_NONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = arena_open(BATTLE_KIND_WILD, cases[i].player, cases[i].foe, 1);
        ck_assert_int_eq(veto_of(&arena, order_switch(1)), cases[i].veto);
        ck_assert_int_eq(veto_of(&arena, run), cases[i].veto);
    }
    struct arena arena = ARENA(IDLER ";Mew", "Umbreon,moves=Mean Look;Mew");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(veto_of(&arena, order_switch(1)), VETO_TRAPPED);
    arena_give(&arena, order_move(0), order_switch(1));
    ck_assert_int_eq(veto_of(&arena, order_switch(1)), VETO_NONE);
}
END_TEST

START_TEST(roar_drags_in_another_or_ends_a_wild_battle_unless_the_target_holds_on) {
    struct arena arena = ARENA("Arcanine,moves=Roar", IDLER ";Octillery,moves=Splash");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.teams[SIDE_FOE].active, 1);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.teams[SIDE_FOE].active, 1);

    arena = arena_open(BATTLE_KIND_WILD, "Arcanine,moves=Roar", IDLER, 1);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.verdict, VERDICT_FLED);
}
END_TEST

START_TEST(abilities_act_on_entering_and_leaving) {
    struct arena arena =
        ARENA("Starmie,ability=Natural Cure,status=burn;Porygon;Kyogre;Castform,moves=Splash",
              "Gyarados,moves=Splash");
    ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->stages[STAT_ATTACK], -1);
    arena_give(&arena, order_switch(1), order_move(0));
    ck_assert_int_eq(arena.battle.teams[SIDE_PLAYER].party[0].status, AILMENT_NONE);
    ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->ability, ABILITY_INTIMIDATE);
    arena_give(&arena, order_switch(2), order_move(0));
    arena_give(&arena, order_switch(3), order_move(0));
    for (int turn = 0; turn < 8; turn++)
        arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.weather, WEATHER_RAIN);
    ck_assert(fighter_has_type(arena_fighter(&arena, SIDE_PLAYER), TYPE_WATER));
}
END_TEST

START_TEST(a_switch_restarts_toxic_and_escapes_perish_song_but_not_a_wish) {
    struct arena arena =
        ARENA("Mew,status=toxic,moves=Splash/Wish;" IDLER, "Exploud,moves=Perish Song/Splash");
    arena_turn(&arena, 0, 0);
    arena_turn(&arena, 1, 1);
    int sixteenth = arena_active(&arena, SIDE_PLAYER)->stats[STAT_HP] / 16;
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 3 * sixteenth);
    arena.battle.teams[SIDE_PLAYER].party[1].hp = 1;
    arena_give(&arena, order_switch(1), order_move(1));
    ck_assert_int_eq(arena_amount(&arena, SIDE_PLAYER, BATTLE_HEALED),
                     arena_active(&arena, SIDE_PLAYER)->stats[STAT_HP] / 2);
    arena_give(&arena, order_switch(0), order_move(1));
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 4 * sixteenth);
}
END_TEST

START_TEST(the_party_lends_moves_to_assist_and_hits_to_beat_up_and_hears_heal_bell) {
    struct arena arena = ARENA("Delcatty,moves=Assist/Beat Up/Heal Bell;"
                               "Mew,moves=Dragon Rage/Protect;Abra,status=burn,moves=Counter",
                               IDLER);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_FOE), 40);
    arena_turn(&arena, 1, 0);
    ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_HIT), 2);
    arena_turn(&arena, 2, 0);
    arena_turn(&arena, 1, 0);
    ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_HIT), 3);
}
END_TEST

START_TEST(a_sketch_outlasts_a_switch_but_mimic_and_transform_do_not) {
    static const char *const copiers[] = {"Smeargle,moves=Sketch;Mew", "Smeargle,moves=Mimic;Mew",
                                          "Smeargle,moves=Transform;Mew"};
    for (int i = 0; i < COUNT_OF(copiers); i++) {
        struct arena arena = ARENA(copiers[i], "Jolteon,moves=Agility");
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->moves[0], MOVE_AGILITY);
        arena_give(&arena, order_switch(1), order_move(0));
        arena_give(&arena, order_switch(0), order_move(0));
        ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->moves[0] == MOVE_AGILITY, i == 0);
    }
}
END_TEST

START_TEST(fury_cutter_doubles_with_each_hit_in_a_row) {
    struct arena arena = ARENA("Scyther,ability=Compound Eyes,level=100,moves=Fury Cutter/Splash",
                               "Lapras,ability=Shell Armor,level=100,moves=Splash");
    int damages[4];
    for (int i = 0; i < COUNT_OF(damages); i++) {
        if (i == 3)
            arena_turn(&arena, 1, 0);
        arena_turn(&arena, 0, 0);
        damages[i] = arena_amount(&arena, SIDE_FOE, BATTLE_HIT);
    }
    ck_assert(damages[1] > damages[0] * 3 / 2 && damages[2] > damages[1] * 3 / 2);
    ck_assert_int_lt(damages[3], damages[1]);
}
END_TEST

START_TEST(medicine_costs_the_turn_and_is_refused_where_it_would_do_nothing) {
    struct arena arena = ARENA("Mew,status=burn,moves=Splash;Abra", "Jolteon,moves=Dragon Rage");
    ck_assert_int_eq(veto_of(&arena, order_item(ITEM_POTION, 0, 0)), VETO_NO_EFFECT);
    ck_assert_int_eq(veto_of(&arena, order_item(ITEM_FIRE_STONE, 0, 0)), VETO_NO_EFFECT);
    arena_give(&arena, order_item(ITEM_BURN_HEAL, 0, 0), order_move(0));
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 40);
    arena_give(&arena, order_item(ITEM_POTION, 0, 0), order_move(0));
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), 60);
    arena_turn(&arena, 0, 0);
    arena_give(&arena, order_item(ITEM_ETHER, 0, 0), order_move(0));
    ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->pp[0], move_table[MOVE_SPLASH].pp);
}
END_TEST

START_TEST(only_a_wild_creature_can_be_caught_or_run_from) {
    struct arena arena = ARENA("Mew", IDLER);
    ck_assert_int_eq(veto_of(&arena, order_item(ITEM_MASTER_BALL, 0, 0)), VETO_NOT_WILD);
    ck_assert_int_eq(veto_of(&arena, run), VETO_NOT_WILD);
    arena = arena_open(BATTLE_KIND_WILD, "Mew", IDLER, 1);
    arena_give(&arena, order_item(ITEM_MASTER_BALL, 0, 0), order_move(0));
    ck_assert_int_eq(arena.battle.verdict, VERDICT_CAUGHT);
    ck_assert_int_eq(veto_of(&arena, order_move(0)), VETO_NOT_NOW);
}
END_TEST

START_TEST(pay_day_scatters_five_coins_a_level_for_the_player_alone) {
    struct arena arena = ARENA("Meowth,level=30,moves=Pay Day", "Persian,level=31,moves=Pay Day");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.pay_day, 150);
}
END_TEST

static int verdict_of_playing_out(const char *both) {
    struct arena arena = ARENA(both, both);
    struct rng rng = {1};
    while (battle_prompt(&arena.battle) != BATTLE_IS_OVER) {
        struct order player = battle_random_order(&arena.battle, SIDE_PLAYER, &rng);
        arena_give(&arena, player, battle_random_order(&arena.battle, SIDE_FOE, &rng));
    }
    return arena.battle.verdict;
}

START_TEST(sides_that_cannot_hurt_each_other_struggle_or_are_called_off) {
    ck_assert_int_ne(verdict_of_playing_out("Gastly,moves=Tackle"), VERDICT_OUT_OF_TURNS);
    ck_assert_int_ne(verdict_of_playing_out("Ditto"), VERDICT_OUT_OF_TURNS);
    ck_assert_int_eq(verdict_of_playing_out("Shuckle,level=100,evs=252/0/252/0/0/0,moves=Ingrain"),
                     VERDICT_OUT_OF_TURNS);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_rules", a_switch_comes_before_any_move_and_undoes_stages,
                 effectiveness_is_told_straight_after_the_hit_and_once,
                 a_faint_asks_that_side_alone_for_a_replacement_before_the_turn_ends,
                 baton_pass_hands_on_stages_and_the_decoy_and_the_foe_still_moves,
                 pursuit_catches_a_creature_on_its_way_out_at_double_strength,
                 spikes_hurt_by_layers_all_who_come_in_on_the_ground_until_spun_away,
                 traps_hold_whom_they_should_and_end_when_the_trapper_leaves,
                 roar_drags_in_another_or_ends_a_wild_battle_unless_the_target_holds_on,
                 abilities_act_on_entering_and_leaving,
                 a_switch_restarts_toxic_and_escapes_perish_song_but_not_a_wish,
                 the_party_lends_moves_to_assist_and_hits_to_beat_up_and_hears_heal_bell,
                 a_sketch_outlasts_a_switch_but_mimic_and_transform_do_not,
                 fury_cutter_doubles_with_each_hit_in_a_row,
                 medicine_costs_the_turn_and_is_refused_where_it_would_do_nothing,
                 only_a_wild_creature_can_be_caught_or_run_from,
                 pay_day_scatters_five_coins_a_level_for_the_player_alone,
                 sides_that_cannot_hurt_each_other_struggle_or_are_called_off);
}

/* battle_items_test.c - the rules of held items that the peer's duels do not show. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/forecast.h"
#include "battle/odds.h"
#include "battle/view.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

#define IDLER "Snorlax,ability=none,moves=Splash"

static int item_of(struct arena *arena, int side) { return arena_active(arena, side)->item; }

static bool may_use(const struct arena *arena, int slot) {
    return battle_check_order(&arena->battle, SIDE_PLAYER, order_move(slot)) == VETO_NONE;
}

START_TEST(a_choice_band_holds_to_one_move_until_its_holder_leaves) {
    struct arena arena = ARENA("Tauros,item=Choice Band,moves=Leer/Tackle;Golem", IDLER);
    arena_turn(&arena, 0, 0);
    ck_assert(may_use(&arena, 0) && !may_use(&arena, 1));
    arena_fighter(&arena, SIDE_PLAYER)->pp[0] = 0;
    arena_give(&arena, (struct order){.kind = ORDER_STRUGGLE}, order_move(0));
    arena_give(&arena, order_switch(1), order_move(0));
    arena_give(&arena, order_switch(0), order_move(0));
    ck_assert(may_use(&arena, 0) && may_use(&arena, 1));
}
END_TEST

START_TEST(the_trick_that_brings_a_choice_band_sets_no_lock_and_ends_the_foes) {
    struct arena arena = ARENA("Slowpoke,item=Oran Berry,moves=Trick/Growl",
                               "Jolteon,item=Choice Band,moves=Leer/Growl");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(item_of(&arena, SIDE_PLAYER), ITEM_CHOICE_BAND);
    ck_assert_int_eq(item_of(&arena, SIDE_FOE), ITEM_ORAN_BERRY);
    arena_turn(&arena, 1, 1);
    ck_assert(!may_use(&arena, 0));
}
END_TEST

START_TEST(an_item_that_is_knocked_off_is_out_of_play_but_not_lost) {
    struct arena arena = ARENA("Snorlax,item=Leftovers,moves=Thief/Trick;Golem",
                               "Sneasel,item=Magnet,moves=Knock Off/Leer");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_HEALED), 0);
    arena_give(&arena, order_switch(1), order_move(1));
    arena_give(&arena, order_switch(0), order_move(1));
    arena_turn(&arena, 1, 1);
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_HEALED), 0);
    ck_assert_int_eq(item_of(&arena, SIDE_PLAYER), ITEM_LEFTOVERS);
    ck_assert_int_eq(item_of(&arena, SIDE_FOE), ITEM_MAGNET);
}
END_TEST

START_TEST(thief_takes_even_from_the_fallen_but_not_through_a_decoy_or_sticky_hold) {
    struct arena arena = ARENA("Sneasel,moves=Thief", "Abra,level=2,item=Magnet");
    arena_turn(&arena, 0, 0);
    ck_assert(item_of(&arena, SIDE_PLAYER) == ITEM_MAGNET && !item_of(&arena, SIDE_FOE));
    static const char *const keepers[] = {"Jolteon,item=Magnet,moves=Substitute",
                                          "Muk,ability=Sticky Hold,item=Magnet,moves=Splash"};
    for (int i = 0; i < COUNT_OF(keepers); i++) {
        arena = ARENA("Slowpoke,moves=Covet", keepers[i]);
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(item_of(&arena, SIDE_FOE), ITEM_MAGNET);
    }
}
END_TEST

START_TEST(an_adventures_foes_never_take_the_players_item) {
    for (int slot = 0; slot < 2; slot++) {
        struct arena arena = ARENA(IDLER ",item=Magnet", "Sneasel,moves=Thief/Trick");
        arena.battle.guards_items = true;
        arena_turn(&arena, 0, slot);
        ck_assert(item_of(&arena, SIDE_PLAYER) == ITEM_MAGNET && !item_of(&arena, SIDE_FOE));
    }
}
END_TEST

START_TEST(recycle_gets_what_anyone_on_its_side_used_up_and_only_once) {
    struct arena arena = ARENA("Golem,item=Rawst Berry,status=burn,moves=Splash;Mr. "
                               "Mime,moves=Recycle;Porygon,moves=Recycle",
                               IDLER);
    arena_turn(&arena, 0, 0);
    ck_assert(!item_of(&arena, SIDE_PLAYER) && !arena_active(&arena, SIDE_PLAYER)->status);
    for (int member = 1; member <= 2; member++) {
        arena_give(&arena, order_switch(member), order_move(0));
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(item_of(&arena, SIDE_PLAYER), member == 1 ? ITEM_RAWST_BERRY : ITEM_NONE);
    }
}
END_TEST

START_TEST(a_berry_waits_for_the_turns_end_and_comes_before_poison) {
    struct arena arena = ARENA(IDLER ",item=Sitrus Berry,status=poison", IDLER);
    struct creature *eater = arena_active(&arena, SIDE_PLAYER);
    eater->hp = (uint16_t)(eater->stats[STAT_HP] / 2 + 1);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(eater->item, ITEM_SITRUS_BERRY);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_amount(&arena, SIDE_PLAYER, BATTLE_HEALED), 30);
    ck_assert_int_eq(eater->item, ITEM_NONE);
}
END_TEST

START_TEST(a_figy_berry_confuses_only_a_nature_that_lowers_attack) {
    static const char *const eaters[] = {IDLER ",item=Figy Berry,nature=Hardy",
                                         IDLER ",item=Figy Berry,nature=Modest"};
    for (int i = 0; i < COUNT_OF(eaters); i++) {
        struct arena arena = ARENA(eaters[i], IDLER);
        arena_active(&arena, SIDE_PLAYER)->hp = 1;
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(arena_active(&arena, SIDE_PLAYER)->hp, 1 + 235 / 8);
        ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_BECAME_CONFUSED), i);
    }
}
END_TEST

START_TEST(a_leppa_berry_refills_no_more_than_a_move_holds) {
    struct arena arena = ARENA("Mew,item=Leppa Berry,moves=Moonlight", IDLER);
    arena_fighter(&arena, SIDE_PLAYER)->pp[0] = 1;
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_active(&arena, SIDE_PLAYER)->pp[0], 5);
}
END_TEST

START_TEST(a_white_herb_undoes_intimidate_whoever_is_faster) {
    static const char *const holders[] = {"Slowpoke,item=White Herb", "Electrode,item=White Herb"};
    for (int i = 0; i < COUNT_OF(holders); i++) {
        struct arena arena = ARENA(holders[i], "Gyarados");
        ck_assert_int_eq(arena_fighter(&arena, SIDE_PLAYER)->stages[STAT_ATTACK], 0);
        ck_assert_int_eq(item_of(&arena, SIDE_PLAYER), ITEM_NONE);
    }
}
END_TEST

START_TEST(a_shell_bell_heals_for_each_hit_but_does_not_save_from_recoil) {
    struct arena arena =
        ARENA("Hitmonlee,item=Shell Bell,moves=Double Kick/Double-Edge", IDLER ",level=100");
    arena_active(&arena, SIDE_PLAYER)->hp = 1;
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_told(&arena, SIDE_PLAYER, BATTLE_HEALED), 2);
    arena_active(&arena, SIDE_PLAYER)->hp = 1;
    arena_turn(&arena, 1, 0);
    ck_assert_int_eq(arena.battle.verdict, VERDICT_LOST);
}
END_TEST

START_TEST(a_focus_band_that_comes_up_lasts_the_whole_move) {
    struct arena arena = ARENA("Hitmonlee,moves=Double Kick", "Rattata,level=2,item=Focus Band");
    ck_assert_int_eq(forecast_move(&arena.battle, SIDE_PLAYER, MOVE_DOUBLE_KICK).knockout_permille,
                     900);
}
END_TEST

START_TEST(the_odds_that_items_give) {
    struct arena arena =
        ARENA("Slowpoke,item=Quick Claw,moves=Tackle", "Jolteon,item=Bright Powder");
    ck_assert_int_eq(forecast_first_permille(&arena.battle, SIDE_PLAYER, order_move(0)), 200);
    ck_assert_int_eq(forecast_move(&arena.battle, SIDE_PLAYER, MOVE_SURF).works_permille, 900);
    ck_assert_int_eq(forecast_move(&arena.battle, SIDE_PLAYER, MOVE_SWIFT).works_permille, 1000);
    arena = ARENA("Slowpoke,item=Quick Claw,moves=Tackle", "Jolteon,item=Quick Claw");
    ck_assert_int_eq(forecast_first_permille(&arena.battle, SIDE_PLAYER, order_move(0)), 100);

    arena =
        ARENA("Farfetch'd,item=Stick,moves=Focus Energy", "Jolteon,item=Macho Brace,moves=Splash");
    arena_turn(&arena, 0, 0);
    struct strike slash = strike_of(&arena.battle, SIDE_PLAYER, MOVE_SLASH);
    ck_assert_int_eq(odds_critical_one_in(&slash), 2);
    ck_assert_int_eq(odds_speed(&arena.battle, SIDE_FOE), 150 / 2);
}
END_TEST

START_TEST(an_item_is_known_once_it_has_had_an_effect) {
    struct arena arena = ARENA(IDLER, "Charmander,item=Charcoal,moves=Scratch/Ember");
    arena_turn(&arena, 0, 0);
    ck_assert(!view_knows_item(&arena.battle.teams[SIDE_FOE], 0));
    for (int turn = 0; turn < 2; turn++) {
        arena_turn(&arena, 0, 1);
        ck_assert_int_eq(arena_told(&arena, SIDE_FOE, BATTLE_ITEM_TOOK_EFFECT), turn == 0);
        ck_assert(view_knows_item(&arena.battle.teams[SIDE_FOE], 0));
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_items", a_choice_band_holds_to_one_move_until_its_holder_leaves,
                 the_trick_that_brings_a_choice_band_sets_no_lock_and_ends_the_foes,
                 an_item_that_is_knocked_off_is_out_of_play_but_not_lost,
                 thief_takes_even_from_the_fallen_but_not_through_a_decoy_or_sticky_hold,
                 an_adventures_foes_never_take_the_players_item,
                 recycle_gets_what_anyone_on_its_side_used_up_and_only_once,
                 a_berry_waits_for_the_turns_end_and_comes_before_poison,
                 a_figy_berry_confuses_only_a_nature_that_lowers_attack,
                 a_leppa_berry_refills_no_more_than_a_move_holds,
                 a_white_herb_undoes_intimidate_whoever_is_faster,
                 a_shell_bell_heals_for_each_hit_but_does_not_save_from_recoil,
                 a_focus_band_that_comes_up_lasts_the_whole_move, the_odds_that_items_give,
                 an_item_is_known_once_it_has_had_an_effect);
}

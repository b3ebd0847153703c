/* adventure_charms_test.c - what charms do before and after an adventure's battles. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/events.h"
#include "battle/forecast.h"
#include "game/adventure/charms.h"
#include "game/adventure/held_items.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

static struct game *given_charm(int charm) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    expedition_set_party(game, expedition_creature(SPECIES_MEW, 10, MOVE_SWIFT), 1);
    if (charm != CHARM_NONE)
        charms_add(&game->adventure.player.charms, charm);
    return game;
}

static struct creature weakling(void) {
    return expedition_creature(SPECIES_MAGIKARP, 2, MOVE_SPLASH);
}

static void win(struct game *game) {
    while (game->phase == PHASE_BATTLE)
        MUST(game, COMMAND_FIGHT, 0);
}

static int prize_with(int charm, int money) {
    struct game *game = given_charm(charm);
    game->adventure.player.money = money;
    expedition_meet_leader(game, 0, weakling());
    win(game);
    int prize = game->adventure.player.money - money;
    expedition_free(game);
    return prize;
}

START_TEST(charms_of_money_change_the_prize) {
    int usual = prize_with(CHARM_NONE, 0);
    ck_assert_int_gt(usual, 10);
    ck_assert_int_eq(prize_with(CHARM_MERCENARYS_PURSE, 0), 2 * usual);
    ck_assert_int_eq(prize_with(CHARM_BEGGARS_BOWL, 0), usual / 2);
    ck_assert_int_eq(prize_with(CHARM_PIGGY_BANK, 200), usual + 10);
    ck_assert_int_eq(prize_with(CHARM_PIGGY_BANK, 9000000), 2 * usual);
}
END_TEST

static int experience_with(int charm) {
    struct game *game = given_charm(charm);
    int before = game->adventure.player.party[0].experience;
    expedition_meet_wild(game, weakling());
    win(game);
    int gain = game->adventure.player.party[0].experience - before;
    expedition_free(game);
    return gain;
}

START_TEST(the_purse_costs_experience) {
    ck_assert_int_gt(experience_with(CHARM_NONE), 10);
    ck_assert_int_eq(experience_with(CHARM_MERCENARYS_PURSE),
                     experience_with(CHARM_NONE) * 80 / 100);
}
END_TEST

START_TEST(a_fortune_counts_in_a_battle) {
    int damage[2];
    for (int rich = 0; rich < 2; rich++) {
        struct game *game = given_charm(CHARM_GOLD_TOOTH);
        game->adventure.player.money = rich ? 100000 : 0;
        expedition_meet_wild(game, weakling());
        damage[rich] = forecast_move(&game->adventure.battle, SIDE_PLAYER, MOVE_SWIFT).most;
        expedition_free(game);
    }
    ck_assert_int_eq(damage[1], damage[0] * 130 / 100);
}
END_TEST

static struct creature catch_with(int charm, int *cap) {
    struct game *game = given_charm(charm);
    struct rng rng = {1};
    struct creature wild = creature_make(SPECIES_PIDGEY, 2, &rng);
    wild.hp = 1;
    game->adventure.player.bag[ITEM_MASTER_BALL] = 1;
    expedition_meet_wild(game, wild);
    MUST(game, COMMAND_USE, ITEM_MASTER_BALL);
    MUST(game, COMMAND_GO_ON, 0);
    struct creature caught = game->adventure.player.party[1];
    *cap = adventure_level_cap(&game->adventure);
    expedition_free(game);
    return caught;
}

START_TEST(charms_of_catching_improve_a_catch) {
    int cap = 0;
    ck_assert_int_eq(catch_with(CHARM_NONE, &cap).level, 2);
    struct creature caged = catch_with(CHARM_GILDED_CAGE, &cap);
    ck_assert(caged.level == cap && creature_knows(&caged, MOVE_GUST));
    struct creature bred = catch_with(CHARM_PEDIGREE, &cap);
    ck_assert(bred.ivs[STAT_SPEED] == IV_MAX && bred.hp == bred.stats[STAT_HP]);
}
END_TEST

START_TEST(the_cage_triples_the_price_of_balls_alone) {
    struct game *game = given_charm(CHARM_GILDED_CAGE);
    game->adventure.player.money = 1000;
    expedition_stand_on(game, TERRAIN_MART);
    MUST(game, COMMAND_ENTER, 0);
    ck_assert_int_eq(APPLY(game, COMMAND_BUY, ITEM_POKE_BALL, 2), REFUSAL_TOO_DEAR);
    MUST(game, COMMAND_BUY, ITEM_POKE_BALL, 1);
    MUST(game, COMMAND_BUY, ITEM_POTION, 1);
    ck_assert_int_eq(game->adventure.player.money, 100);
    expedition_free(game);
}
END_TEST

START_TEST(the_stove_and_the_basket_restore_after_a_win) {
    struct game *game = given_charm(CHARM_CAMP_STOVE);
    charms_add(&game->adventure.player.charms, CHARM_PICNIC_BASKET);
    struct creature *lead = &game->adventure.player.party[0];
    *lead = expedition_creature(SPECIES_MEW, CREATURE_LEVEL_MAX, MOVE_SWIFT);
    lead->hp = 1;
    lead->status = AILMENT_BURN;
    lead->item = ITEM_RAWST_BERRY;
    expedition_meet_wild(game, weakling());
    win(game);
    ck_assert(lead->status == AILMENT_NONE && lead->item == ITEM_RAWST_BERRY);
    ck_assert_int_eq(lead->hp, 1 + lead->stats[STAT_HP] / 5);
    ck_assert_int_eq(lead->pp[0], move_table[MOVE_SWIFT].pp);
    expedition_free(game);
}
END_TEST

START_TEST(the_feather_finds_an_item_one_time_in_six) {
    struct game *game = given_charm(CHARM_MAGPIE_FEATHER);
    int found = 0;
    for (int i = 0; i < 600; i++) {
        struct events events = {0};
        held_items_pick_up(&game->adventure, &events);
        bool has_found = game->adventure.player.party[0].item != ITEM_NONE;
        ck_assert_int_eq(events.list[0].kind == BATTLE_CHARM_TOOK_EFFECT &&
                             events.list[0].what == CHARM_MAGPIE_FEATHER,
                         has_found);
        found += has_found;
        game->adventure.player.party[0].item = ITEM_NONE;
    }
    ck_assert(found > 70 && found < 130);
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("adventure_charms", charms_of_money_change_the_prize, the_purse_costs_experience,
                 a_fortune_counts_in_a_battle, charms_of_catching_improve_a_catch,
                 the_cage_triples_the_price_of_balls_alone,
                 the_stove_and_the_basket_restore_after_a_win,
                 the_feather_finds_an_item_one_time_in_six);
}

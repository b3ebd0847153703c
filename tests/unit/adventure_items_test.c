/* adventure_items_test.c - held items away from the turn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/growth.h"
#include "bot/bot.h"
#include "game/adventure/bag.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/opponents.h"
#include "game/adventure/wildlife.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

static struct creature holding(int item, int species, int level, int move) {
    struct creature creature = expedition_creature(species, level, move);
    creature.item = (uint8_t)item;
    return creature;
}

static struct creature pushover(int item) {
    return holding(item, SPECIES_MAGIKARP, 2, MOVE_SPLASH);
}

static struct game *given_party(enum difficulty difficulty, struct creature each, int count) {
    struct game *game = expedition_start(1, difficulty);
    expedition_set_party(game, each, count);
    return game;
}

static void enter_center(struct game *game) {
    expedition_stand_on(game, TERRAIN_CENTER);
    MUST(game, COMMAND_ENTER, 0);
}

START_TEST(an_item_is_given_exchanged_and_taken_back) {
    struct game *game = given_party(DIFFICULTY_CASUAL, pushover(ITEM_NONE), 1);
    uint8_t *bag = game->adventure.player.bag;
    ck_assert_int_eq(APPLY(game, COMMAND_TAKE, 0), REFUSAL_NO_EFFECT);
    ck_assert_int_eq(APPLY(game, COMMAND_GIVE, ITEM_POTION, 0), REFUSAL_NO_EFFECT);
    ck_assert_int_eq(APPLY(game, COMMAND_GIVE, ITEM_MAGNET, 0), REFUSAL_NONE_LEFT);
    bag[ITEM_MAGNET] = bag[ITEM_CHARCOAL] = 1;
    MUST(game, COMMAND_GIVE, ITEM_MAGNET, 0);
    MUST(game, COMMAND_GIVE, ITEM_CHARCOAL, 0);
    ck_assert(game->adventure.player.party[0].item == ITEM_CHARCOAL && bag[ITEM_MAGNET] == 1 &&
              bag[ITEM_CHARCOAL] == 0);

    bag[ITEM_CHARCOAL] = STACK_MAX;
    MUST(game, COMMAND_TAKE, 0);
    ck_assert(game->adventure.player.party[0].item == ITEM_NONE &&
              game->adventure.storage.items[ITEM_CHARCOAL] == 1);
    expedition_free(game);
}
END_TEST

START_TEST(an_item_goes_to_the_box_with_its_holder_but_never_to_the_wild) {
    struct game *game = given_party(DIFFICULTY_CASUAL, pushover(ITEM_MAGNET), 3);
    const uint8_t *magnets = &game->adventure.player.bag[ITEM_MAGNET];
    enter_center(game);
    MUST(game, COMMAND_DEPOSIT, 2);
    uint32_t revision = game->archive_revision;
    MUST(game, COMMAND_TAKE_BOXED, 0);
    ck_assert(*magnets == 1 && game->archive_revision != revision);
    MUST(game, COMMAND_GIVE_BOXED, ITEM_MAGNET, 0);
    ck_assert_int_eq(*magnets, 0);
    MUST(game, COMMAND_RELEASE_BOXED, 0);
    MUST(game, COMMAND_RELEASE, 1);
    ck_assert_int_eq(*magnets, 2);
    expedition_free(game);
}
END_TEST

START_TEST(a_catch_brings_its_item_wherever_it_is_put) {
    for (int placement = PARTY_MAX - 1; placement <= PLACE_SET_FREE; placement++) {
        struct game *game = given_party(DIFFICULTY_CASUAL, pushover(ITEM_NONE), PARTY_MAX);
        struct adventure *adventure = &game->adventure;
        adventure->player.bag[ITEM_MASTER_BALL] = 1;
        expedition_meet_wild(game, pushover(ITEM_MAGNET));
        MUST(game, COMMAND_USE, ITEM_MASTER_BALL);
        MUST(game, COMMAND_GO_ON, 0);
        MUST(game, COMMAND_PLACE, placement);
        ck_assert_int_eq(adventure->player.party[PARTY_MAX - 1].item == ITEM_MAGNET,
                         placement < PARTY_MAX);
        ck_assert_int_eq(adventure->archive->box[0].item == ITEM_MAGNET, placement == PLACE_IN_BOX);
        ck_assert_int_eq(adventure->player.bag[ITEM_MAGNET], placement == PLACE_SET_FREE);
        expedition_free(game);
    }
}
END_TEST

static void fight_on(struct game *game) {
    while (game->phase == PHASE_BATTLE)
        MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
}

START_TEST(one_that_is_gone_for_good_leaves_its_item) {
    struct game *game = given_party(DIFFICULTY_NUZLOCKE,
                                    holding(ITEM_MAGNET, SPECIES_TAUROS, 50, MOVE_DOUBLE_EDGE), 2);
    game->adventure.player.party[0].hp = 1;
    expedition_meet_wild(game, pushover(ITEM_NONE));
    fight_on(game);
    ck_assert(game->adventure.player.party_count == 1 &&
              game->adventure.player.bag[ITEM_MAGNET] == 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_battle_leaves_what_was_stolen_or_knocked_off_but_not_what_was_eaten) {
    static const struct {
        int own_item, own_move, foe_item, foe_move, left;
    } cases[] = {
        {ITEM_NONE, MOVE_THIEF, ITEM_MAGNET, MOVE_SPLASH, ITEM_MAGNET},
        {ITEM_MAGNET, MOVE_SWIFT, ITEM_NONE, MOVE_KNOCK_OFF, ITEM_MAGNET},
        {ITEM_MAGNET, MOVE_SWIFT, ITEM_NONE, MOVE_THIEF, ITEM_MAGNET},
        {ITEM_MAGNET, MOVE_SWIFT, ITEM_CHARCOAL, MOVE_TRICK, ITEM_MAGNET},
        {ITEM_CHERI_BERRY, MOVE_SWIFT, ITEM_NONE, MOVE_THUNDER_WAVE, ITEM_NONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *game =
            given_party(DIFFICULTY_ROGUE,
                        holding(cases[i].own_item, SPECIES_SNORLAX, 40, cases[i].own_move), 1);
        expedition_meet_wild(game,
                             holding(cases[i].foe_item, SPECIES_ELECTRODE, 30, cases[i].foe_move));
        fight_on(game);
        ck_assert_msg(game->adventure.player.party[0].item == cases[i].left, "case %d", i);
        expedition_free(game);
    }
}
END_TEST

struct gains {
    int experience[2], effort, money;
};

/* Of a lead and a reserve, just short of the cap, so that they have next to no catching up to do.
 */
static struct gains win_holding(int lead_item, int reserve_item) {
    struct creature each = expedition_creature(SPECIES_MEWTWO, 78, MOVE_SWIFT);
    each.experience = growth_experience_at(each.species, 79) - 1000;
    struct game *game = given_party(DIFFICULTY_ROGUE, each, 2);
    struct adventure *adventure = &game->adventure;
    adventure->player.badges = UINT8_MAX;
    adventure->player.party[0].item = (uint8_t)lead_item;
    adventure->player.party[1].item = (uint8_t)reserve_item;
    adventure->player.money = 0;
    expedition_meet_leader(game, 0, expedition_creature(SPECIES_PIDGEY, 14, MOVE_SPLASH));
    fight_on(game);
    struct gains gains = {{adventure->player.party[0].experience - each.experience,
                           adventure->player.party[1].experience - each.experience},
                          adventure->player.party[0].evs[STAT_SPEED],
                          adventure->player.money};
    expedition_free(game);
    return gains;
}

START_TEST(items_change_the_experience_the_effort_and_the_prize) {
    struct gains plain = win_holding(ITEM_NONE, ITEM_NONE);
    ck_assert(plain.experience[0] > 0 && plain.effort > 0 && plain.money > 0);
    ck_assert_int_eq(win_holding(ITEM_LUCKY_EGG, ITEM_NONE).experience[0],
                     plain.experience[0] * 3 / 2);
    ck_assert_int_eq(win_holding(ITEM_MACHO_BRACE, ITEM_NONE).effort, 2 * plain.effort);
    ck_assert_int_eq(win_holding(ITEM_AMULET_COIN, ITEM_AMULET_COIN).money, 2 * plain.money);
    ck_assert_int_eq(win_holding(ITEM_NONE, ITEM_AMULET_COIN).money, plain.money);

    /* The Pidgey is worth 150 to each. */
    struct gains shared = win_holding(ITEM_NONE, ITEM_EXP_SHARE);
    ck_assert_int_eq(shared.experience[0], plain.experience[0] - 75);
    ck_assert_int_eq(shared.experience[1], plain.experience[1] + 75);
}
END_TEST

START_TEST(items_change_friendship_and_evolution_and_a_shell_holds_none) {
    struct creature nincada = holding(ITEM_SOOTHE_BELL, SPECIES_NINCADA, 18, MOVE_SCRATCH);
    nincada.friendship = 0;
    growth_gain_experience(&nincada, EXPERIENCE_MAX, 20);
    ck_assert_int_eq(nincada.friendship, 14);
    ck_assert_int_eq(growth_evolution(&nincada, ITEM_NONE), SPECIES_NINJASK);
    nincada.item = ITEM_EVERSTONE;
    ck_assert_int_eq(growth_evolution(&nincada, ITEM_NONE), SPECIES_NONE);

    struct creature shell;
    growth_evolve(&nincada, SPECIES_NINJASK);
    ck_assert(growth_shed(&nincada, &shell) && shell.item == ITEM_NONE);
}
END_TEST

START_TEST(pickup_fills_an_empty_hand_after_one_win_in_ten) {
    struct creature zigzagoon = expedition_creature(SPECIES_ZIGZAGOON, 100, MOVE_SWIFT);
    struct game *game = given_party(DIFFICULTY_ROGUE, zigzagoon, 3);
    struct creature *party = game->adventure.player.party;
    party[1].item = ITEM_MAGNET;
    party[2].ability = ABILITY_GUTS;
    int finds = 0;
    for (int i = 0; i < 300; i++) {
        party[0] = zigzagoon;
        expedition_meet_leader(game, 0, pushover(ITEM_NONE));
        MUST(game, COMMAND_FIGHT, 0);
        finds += item_table[party[0].item].kind == ITEM_KIND_HELD;
    }
    ck_assert(finds > 15 && finds < 45 && party[1].item == ITEM_MAGNET &&
              party[2].item == ITEM_NONE);
    expedition_free(game);
}
END_TEST

static int holders_in_1000(int species, int item) {
    struct rng rng = {1};
    int count = 0;
    for (int i = 0; i < 1000; i++)
        count += wildlife_make(species, 10, &rng).item == item;
    return count;
}

START_TEST(wild_creatures_hold_their_species_items) {
    ck_assert_int_le(abs(holders_in_1000(SPECIES_PIKACHU, ITEM_ORAN_BERRY) - 500), 50);
    ck_assert_int_le(abs(holders_in_1000(SPECIES_PIKACHU, ITEM_LIGHT_BALL) - 50), 20);
    ck_assert_int_eq(holders_in_1000(SPECIES_SNORLAX, ITEM_LEFTOVERS), 1000);
    ck_assert_int_eq(holders_in_1000(SPECIES_PIDGEY, ITEM_NONE), 1000);
}
END_TEST

START_TEST(marts_stock_more_held_items_and_the_stones_with_the_badges) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    for (int badges = 0, before = 0; badges <= GYM_COUNT; badges += 4) {
        game->adventure.player.badges = (uint8_t)((1 << badges) - 1);
        int count = 0;
        for (int item = 0; item < ITEM_COUNT; item++)
            count += item_table[item].kind == ITEM_KIND_HELD && bag_is_on_sale(game, item);
        ck_assert_int_gt(count, before);
        ck_assert_int_eq(bag_is_on_sale(game, ITEM_LINK_CABLE), badges > 0);
        before = count;
    }
    expedition_free(game);
}
END_TEST

START_TEST(an_item_suits_those_whom_it_helps) {
    struct creature pikachu = expedition_creature(SPECIES_PIKACHU, 30, MOVE_THUNDERBOLT);
    struct creature raichu = expedition_creature(SPECIES_RAICHU, 30, MOVE_THUNDERBOLT);
    ck_assert_int_gt(item_worth(&pikachu, ITEM_LIGHT_BALL), item_worth(&pikachu, ITEM_MAGNET));
    ck_assert(item_worth(&raichu, ITEM_LIGHT_BALL) == 0 && item_worth(&raichu, ITEM_MAGNET) > 0);
    ck_assert(item_worth(&raichu, ITEM_CHARCOAL) == 0 && item_worth(&raichu, ITEM_CHOICE_BAND) < 0);
}
END_TEST

START_TEST(the_ace_of_any_but_an_early_trainer_holds_what_suits_it) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    for (int badges = 0; badges <= GYM_COUNT; badges++) {
        game->adventure.player.badges = (uint8_t)((1 << badges) - 1);
        for (int kind = OPPONENT_TRAINER; kind <= OPPONENT_ELITE; kind++) {
            /* The rival, who is also the League's last, holds only what they have come by. */
            if (kind == OPPONENT_RIVAL)
                continue;
            struct lineup team = opponents_lineup(
                game, (struct opponent){(uint8_t)kind, (uint8_t)(badges % (LEAGUE_BATTLES - 1))},
                0);
            const struct creature *ace = &team.members[team.count - 1];
            ck_assert_int_eq(item_worth(ace, ace->item) > 0,
                             kind != OPPONENT_TRAINER || badges >= 2);
        }
    }
    expedition_free(game);
}
END_TEST

START_TEST(the_bot_gives_each_item_to_whom_it_suits_and_takes_a_burden_off) {
    static struct bot bot;
    struct game *game = given_party(
        DIFFICULTY_CASUAL, holding(ITEM_EVERSTONE, SPECIES_GEODUDE, 10, MOVE_ROCK_THROW), 2);
    struct creature *party = game->adventure.player.party;
    party[1] = expedition_creature(SPECIES_PICHU, 2, MOVE_THUNDER_SHOCK);
    game->adventure.player.bag[ITEM_MAGNET] = 1;
    bot_start(&bot, 1);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(game_apply(game, bot_choose(&bot, game), NULL), REFUSAL_NONE);
    ck_assert(party[0].item == ITEM_NONE && party[1].item == ITEM_MAGNET);
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "adventure items", an_item_is_given_exchanged_and_taken_back,
        an_item_goes_to_the_box_with_its_holder_but_never_to_the_wild,
        a_catch_brings_its_item_wherever_it_is_put, one_that_is_gone_for_good_leaves_its_item,
        a_battle_leaves_what_was_stolen_or_knocked_off_but_not_what_was_eaten,
        items_change_the_experience_the_effort_and_the_prize,
        items_change_friendship_and_evolution_and_a_shell_holds_none,
        pickup_fills_an_empty_hand_after_one_win_in_ten, wild_creatures_hold_their_species_items,
        marts_stock_more_held_items_and_the_stones_with_the_badges,
        an_item_suits_those_whom_it_helps, the_ace_of_any_but_an_early_trainer_holds_what_suits_it,
        the_bot_gives_each_item_to_whom_it_suits_and_takes_a_burden_off);
}

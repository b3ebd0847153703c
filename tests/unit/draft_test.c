/* draft_test.c - what drafts offer, who offers them, and what their cards do. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/battle.h"
#include "battle/choice.h"
#include "battle/growth.h"
#include "bot/adventure/drafter.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/bosses.h"
#include "game/adventure/combat.h"
#include "game/adventure/draft.h"
#include "game/adventure/reward_fit.h"
#include "game/adventure/reward_pool.h"
#include "game/adventure/rewards.h"
#include "game/adventure/saving.h"
#include "game/walkover.h"
#include "tests/support/expedition.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "text/reward_text.h"

#include <string.h>

static struct traveller random_traveller(int badges, struct rng *rng) {
    struct traveller traveller = {.party_count = rng_between(rng, 1, PARTY_MAX),
                                  .badges = (uint8_t)((1 << badges) - 1)};
    for (int member = 0; member < traveller.party_count; member++) {
        int species = rng_between(rng, 1, SPECIES_COUNT - 1);
        traveller.party[member] = creature_make(species, 10 + 8 * badges, rng);
    }
    return traveller;
}

static bool is_same(struct reward one, struct reward other) {
    return one.kind == other.kind && one.which == other.which && one.member == other.member;
}

static void check_item(const struct traveller *traveller, struct reward card) {
    const struct item *item = &item_table[card.which];
    int takers = 0;
    for (int member = 0; member < traveller->party_count; member++) {
        const struct creature *creature = &traveller->party[member];
        takers += item->kind == ITEM_KIND_EVOLVES
                      ? growth_evolution(creature, card.which) != SPECIES_NONE
                      : item->kind != ITEM_KIND_MACHINE ||
                            (species_can_use_machine(creature->species, card.which) &&
                             !creature_knows(creature, item->amount));
    }
    must(takers > 0, "nobody can use item %d", card.which);
    must(traveller->bag[card.which] + card.amount <= STACK_MAX, "no room for %d", card.which);
    if (item->kind == ITEM_KIND_MACHINE && traveller_badge_count(traveller) <= 1)
        must(move_table[item->amount].power < 90, "item %d comes too early", card.which);
}

static void check_nature(const struct creature *creature, int nature) {
    const uint8_t *base = species_table[creature->species].base_stats;
    must(base[nature_table[nature].lowered] == int_min(base[STAT_ATTACK], base[STAT_SP_ATTACK]),
         "nature %d spoils species %d", nature, creature->species);
}

START_TEST(every_card_is_new_of_use_and_does_something_and_every_charm_comes) {
    struct rng rng = {1};
    int kinds[REWARD_KINDS] = {0}, charms[CHARM_COUNT] = {0};
    for (int i = 0; i < 1500; i++) {
        struct traveller traveller = random_traveller(i % (GYM_COUNT + 1), &rng);
        traveller.bag[ITEM_POKE_BALL] = traveller.bag[ITEM_HYPER_POTION] = STACK_MAX - 1;
        charms_add(&traveller.charms, rng_between(&rng, 1, CHARM_COUNT - 1));
        struct draft first = {.grade = (uint8_t)(i % DRAFT_GRADES)};
        reward_pool_deal(&traveller, &first, &rng);
        struct draft second = first;
        reward_pool_deal(&traveller, &second, &rng);
        for (int at = 0; at < DRAFT_CARDS; at++) {
            struct reward card = second.cards[at];
            for (int other = 0; other < DRAFT_CARDS; other++)
                must(!is_same(card, first.cards[other]) &&
                         (other == at || !is_same(card, second.cards[other])),
                     "deal %d repeats a card", i);
            if (card.kind == REWARD_ITEM)
                check_item(&traveller, card);
            if (card.kind == REWARD_NATURE)
                check_nature(&traveller.party[card.member], card.which);
            if (card.kind == REWARD_CHARM)
                must(!charms_include(&traveller.charms, card.which), "deal %d has it", i);
            charms[card.kind == REWARD_CHARM ? card.which : CHARM_NONE]++;
            kinds[card.kind]++;
            struct traveller after = traveller;
            rewards_grant(&after, card, NULL);
            must(memcmp(after.bag, traveller.bag, sizeof after.bag) != 0 ||
                     after.charms.count > traveller.charms.count ||
                     after.party[card.member].ability != traveller.party[card.member].ability ||
                     memcmp(after.party[reward_fit(&traveller, card).member].stats,
                            traveller.party[reward_fit(&traveller, card).member].stats,
                            sizeof after.party->stats) != 0,
                 "a card of deal %d does nothing", i);
            must(*reward_text(&traveller, card).fit, "a card of deal %d suits nobody", i);
        }
    }
    for (int kind = 0; kind < REWARD_KINDS; kind++)
        ck_assert_msg((kinds[kind] > 0) == (kind != REWARD_MONEY), "kind %d", kind);
    for (int charm = 1; charm < CHARM_COUNT; charm++)
        ck_assert_msg((charms[charm] > 0) == (charm != CHARM_NOTEBOOK), "charm %d", charm);
}
END_TEST

START_TEST(better_grades_are_rarer_and_the_first_trainers_have_no_charms) {
    struct rng rng = {2};
    int rarities[DRAFT_GRADES] = {0}, charms[DRAFT_GRADES] = {0};
    for (int i = 0; i < 100 * DRAFT_GRADES; i++) {
        struct traveller traveller = random_traveller(0, &rng);
        struct draft draft = {.grade = (uint8_t)(i % DRAFT_GRADES)};
        reward_pool_deal(&traveller, &draft, &rng);
        for (int card = 0; card < DRAFT_CARDS; card++) {
            rarities[draft.grade] += draft.cards[card].rarity;
            charms[draft.grade] += draft.cards[card].kind == REWARD_CHARM;
        }
    }
    ck_assert_int_lt(rarities[DRAFT_PLAIN], rarities[DRAFT_FINE]);
    ck_assert_int_lt(rarities[DRAFT_FINE], rarities[DRAFT_RARE]);
    ck_assert_int_eq(charms[DRAFT_PLAIN], 0);
    ck_assert_int_eq(charms[DRAFT_CHARMS], 300);
}
END_TEST

START_TEST(a_card_says_whom_it_suits_and_by_how_much) {
    struct traveller traveller = {
        .party_count = 2,
        .party = {expedition_creature(SPECIES_MUDKIP, 20, MOVE_WATER_GUN),
                  expedition_creature(SPECIES_COMBUSKEN, 50, MOVE_EMBER)}};
    struct reward charcoal = {REWARD_ITEM, ITEM_CHARCOAL, .amount = 1};
    struct reward flamethrower = {REWARD_ITEM, ITEM_TM35, .amount = 1};
    struct reward effort = {REWARD_EFFORT, STAT_SP_ATTACK, 160, .member = 1};
    ck_assert_str_eq(reward_text(&traveller, charcoal).fit, "Combusken's Ember +10%.");
    ck_assert_int_eq(reward_fit(&traveller, flamethrower).move, MOVE_EMBER);
    ck_assert_int_eq(reward_fit(&traveller, flamethrower).percent, 100 * (95 - 40) / 40);
    ck_assert_str_eq(reward_text(&traveller, effort).fit, "Combusken's Ember +19%.");
    struct reward dig = {REWARD_ITEM, ITEM_TM28, .amount = 1};
    ck_assert_int_eq(type_chart[TYPE_GROUND][reward_fit(&traveller, dig).against], 4);
    traveller.party_count = 1;
    ck_assert(!reward_fit(&traveller, charcoal).is_of_use);
}
END_TEST

static bool win_brings_draft(struct game *game, enum opponent_kind kind) {
    game->adventure.opponent = (struct opponent){(uint8_t)kind, 0};
    game->adventure.pending.draft = (struct draft){0};
    draft_after_win(game, NULL);
    return game->adventure.pending.draft.is_open;
}

START_TEST(each_badge_opens_only_so_many_drafts) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    int allowed = draft_count_left(&game->adventure);
    for (int badges = 0; badges < 2; badges++) {
        game->adventure.player.badges = (uint8_t)badges;
        int from_trainers = 0;
        for (int wins = 0; wins < 50; wins++) {
            from_trainers += win_brings_draft(game, OPPONENT_TRAINER);
        }
        ck_assert_int_eq(from_trainers, allowed);
        ck_assert_int_eq(draft_count_left(&game->adventure), 0);
    }
    ck_assert(win_brings_draft(game, OPPONENT_RIVAL));
    ck_assert(!win_brings_draft(game, OPPONENT_WILD) && win_brings_draft(game, OPPONENT_ELITE));
    game->adventure.league_prizes = 1;
    ck_assert(!win_brings_draft(game, OPPONENT_ELITE));
    expedition_free(game);
}
END_TEST

START_TEST(a_leaders_charm_is_one_of_the_cards) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    expedition_set_party(game, expedition_creature(SPECIES_MEWTWO, 100, MOVE_DRAGON_CLAW), 2);
    combat_challenge(game, (struct opponent){OPPONENT_LEADER, 0}, NULL);
    int charm = bosses_get(game->setup.seed, game->adventure.opponent).charm;
    while (game->phase == PHASE_BATTLE)
        MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
    MUST(game, COMMAND_PICK, 0);
    ck_assert(charm != CHARM_NONE && charms_include(&game->adventure.player.charms, charm));
    expedition_free(game);
}
END_TEST

START_TEST(whoever_reaches_a_gym_first_has_the_better_draft) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    ck_assert(win_brings_draft(game, OPPONENT_LEADER));
    ck_assert_int_eq(game->adventure.pending.draft.grade, DRAFT_RARE);
    game->adventure.rival.self.badges = 1;
    ck_assert(win_brings_draft(game, OPPONENT_LEADER));
    ck_assert_int_eq(game->adventure.pending.draft.grade, DRAFT_FINE);
    expedition_free(game);
}
END_TEST

/* Release 1.0 dealt before it asked about new moves. */
START_TEST(cards_that_were_dealt_before_another_question_are_saved_and_kept) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct reward card = {REWARD_ITEM, ITEM_MAX_ETHER, .amount = 3};
    game->adventure.pending = (struct pending){.lesson_count = 1,
                                               .lessons = {{0, MOVE_CUT}},
                                               .draft = {true, true, .cards = {card, card, card}}};
    aftermath_settle(game, NULL);
    struct bytes bytes = {0};
    struct codec codec = codec_writer(&bytes);
    saving_state_codec(&codec, game);
    ck_assert(game->phase == PHASE_LESSONS && !codec.failed);
    MUST(game, COMMAND_GO_ON, 0);
    MUST(game, COMMAND_PICK, 0);
    ck_assert_int_eq(game->adventure.player.bag[ITEM_MAX_ETHER], 3);
    bytes_free(&bytes);
    expedition_free(game);
}
END_TEST

/* Whatever the foe really has and does, and whatever the dice. */
START_TEST(a_walkover_is_hardly_ever_lost) {
    struct rng rng = {5};
    int begun = 0, won = 0, fainted = 0;
    for (int i = 0; i < 600; i++) {
        struct creature pair[SIDE_COUNT];
        for (int side = 0; side < SIDE_COUNT; side++) {
            int species = rng_between(&rng, 1, SPECIES_COUNT - 1);
            pair[side] = creature_make(species, side == SIDE_PLAYER ? 30 : 15 + i % 20, &rng);
        }
        struct battle battle;
        struct order orders[SIDE_COUNT];
        battle_start(&battle, BATTLE_KIND_TRAINER, (struct party_view){&pair[0], 1},
                     (struct party_view){&pair[1], 1}, (struct rng){rng_next(&rng)}, NULL);
        while (walkover_judge(&battle, SIDE_PLAYER, &orders[SIDE_PLAYER]) == WALKOVER_SURE) {
            orders[SIDE_FOE] = choice_make(&battle, SIDE_FOE, SKILL_TRAINER, &rng);
            battle_play_legal(&battle, orders, NULL);
        }
        begun += battle.turn > 0;
        won += battle.verdict == VERDICT_WON;
        fainted += battle_active(&battle, SIDE_PLAYER)->hp == 0;
    }
    ck_assert(begun > 100 && begun < 500);
    ck_assert_int_ge(100 * won / begun, 85);
    ck_assert_int_le(100 * fainted, begun);
}
END_TEST

START_TEST(three_others_cost_more_each_time_and_passing_pays_a_little) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct traveller *player = &game->adventure.player;
    draft_open_now(game, DRAFT_PLAIN, CHARM_NONE, NULL);
    int price = draft_reroll_price(&game->adventure);
    player->money = 3 * price;
    MUST(game, COMMAND_REROLL, 0);
    MUST(game, COMMAND_REROLL, 0);
    ck_assert_int_eq(player->money, 0);
    ck_assert_int_eq(APPLY(game, COMMAND_REROLL, 0), REFUSAL_TOO_DEAR);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert(game->phase == PHASE_WALK && player->money > 0 && player->money < price);
    expedition_free(game);
}
END_TEST

START_TEST(a_ninth_charm_takes_the_place_of_one) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct charms *charms = &game->adventure.player.charms;
    for (int charm = 1; charm <= CHARMS_MAX; charm++)
        charms_add(charms, charm);
    draft_open_now(game, DRAFT_RARE, CHARM_EGGSHELL, NULL);
    ck_assert_int_ne(APPLY(game, COMMAND_PICK, 0), REFUSAL_NONE);
    MUST(game, COMMAND_PICK, 0, 3);
    ck_assert(charms->count == CHARMS_MAX && charms_include(charms, CHARM_EGGSHELL) &&
              !charms_include(charms, 3));
    expedition_free(game);
}
END_TEST

START_TEST(an_item_to_hold_goes_to_whom_it_suits) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    expedition_set_party(game, expedition_creature(SPECIES_MUDKIP, 9, MOVE_WATER_GUN), 2);
    game->adventure.player.party[1] = expedition_creature(SPECIES_TORCHIC, 9, MOVE_EMBER);
    draft_open_now(game, DRAFT_PLAIN, CHARM_NONE, NULL);
    game->adventure.pending.draft.cards[2] =
        (struct reward){REWARD_ITEM, ITEM_CHARCOAL, .amount = 1};
    MUST(game, COMMAND_PICK, 2);
    ck_assert_int_eq(game->adventure.player.party[1].item, ITEM_CHARCOAL);
    ck_assert_int_eq(game->adventure.player.bag[ITEM_CHARCOAL], 0);
    expedition_free(game);
}
END_TEST

START_TEST(an_unaided_traveller_uses_what_it_drafts) {
    struct rng rng = {3};
    struct traveller traveller = random_traveller(4, &rng);
    for (int i = 0; i < 80; i++)
        rewards_draft_unaided(&traveller, DRAFT_RARE, CHARM_NONE, &rng);
    ck_assert_int_eq(traveller.charms.count, CHARMS_MAX);
    for (int i = 0; i < CHARMS_MAX; i++)
        ck_assert(charm_table[traveller.charms.list[i]].traits & CHARM_SUITS_BOSSES);
    for (int item = 1; item < ITEM_COUNT; item++)
        if (item_table[item].kind >= ITEM_KIND_EVOLVES)
            ck_assert_int_eq(traveller.bag[item], 0);
}
END_TEST

START_TEST(the_bot_builds_on_its_charms) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    expedition_set_party(game, expedition_creature(SPECIES_MUDKIP, 9, MOVE_WATER_GUN), 3);
    charms_add(&game->adventure.player.charms, CHARM_RAIN_STICK);
    charms_add(&game->adventure.player.charms, CHARM_RAIN_BARREL);
    draft_open_now(game, DRAFT_PLAIN, CHARM_NONE, NULL);
    struct reward *cards = game->adventure.pending.draft.cards;
    cards[0] = (struct reward){REWARD_CHARM, CHARM_WAR_DRUM, .amount = 1};
    cards[1] = (struct reward){REWARD_CHARM, CHARM_WEATHER_VANE, .amount = 1};
    cards[2] = (struct reward){REWARD_ITEM, ITEM_POTION, .amount = 4};
    ck_assert_int_eq(drafter_choose(game).arguments[0], 1);
    game->adventure.player.charms = (struct charms){0};
    struct command unplanned = drafter_choose(game);
    ck_assert(unplanned.kind == COMMAND_PICK && unplanned.arguments[0] == 0);
    expedition_free(game);
}
END_TEST

START_TEST(a_card_gives_no_figure_against_what_is_hardly_an_attack) {
    struct traveller traveller = {
        .party_count = 1, .party = {expedition_creature(SPECIES_HARIYAMA, 40, MOVE_FAKE_OUT)}};
    static const int machines[] = {ITEM_HM04, ITEM_TM31};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        struct reward_text card = reward_text(
            &traveller, (struct reward){REWARD_ITEM, (uint8_t)machines[i], .amount = 1});
        ck_assert_msg(strstr(card.fit, "far better") && !strchr(card.fit, '%'), "%s", card.fit);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("drafts", every_card_is_new_of_use_and_does_something_and_every_charm_comes,
                 better_grades_are_rarer_and_the_first_trainers_have_no_charms,
                 a_card_says_whom_it_suits_and_by_how_much, each_badge_opens_only_so_many_drafts,
                 a_leaders_charm_is_one_of_the_cards,
                 cards_that_were_dealt_before_another_question_are_saved_and_kept,
                 a_walkover_is_hardly_ever_lost, whoever_reaches_a_gym_first_has_the_better_draft,
                 three_others_cost_more_each_time_and_passing_pays_a_little,
                 a_ninth_charm_takes_the_place_of_one, an_item_to_hold_goes_to_whom_it_suits,
                 an_unaided_traveller_uses_what_it_drafts, the_bot_builds_on_its_charms,
                 a_card_gives_no_figure_against_what_is_hardly_an_attack);
}

/* adventure_keeping_test.c - nothing that a player has earned is lost, or paid twice. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/growth.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/journey.h"
#include "game/adventure/party.h"
#include "game/adventure/progress.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

static bool has_event(const struct events *events, int kind, int amount) {
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == kind && events->list[i].amount == amount)
            return true;
    return false;
}

static void take_reward(struct game *game, struct reward reward, struct events *events) {
    game->adventure.pending.draft = (struct draft){true, true, .cards = {reward, reward, reward}};
    aftermath_settle(game, NULL);
    ck_assert_int_eq(game_apply(game, (struct command){COMMAND_PICK, {0}}, events), REFUSAL_NONE);
}

static void visit_center(struct game *game) {
    expedition_stand_on(game, TERRAIN_CENTER);
    MUST(game, COMMAND_ENTER, 0);
    MUST(game, COMMAND_LEAVE, 0);
}

START_TEST(items_that_do_not_fit_wait_at_the_center_until_they_do) {
    static struct events events;
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    uint8_t *potions = &game->adventure.player.bag[ITEM_SUPER_POTION];
    *potions = STACK_MAX - 1;
    take_reward(game, (struct reward){REWARD_ITEM, ITEM_SUPER_POTION, .amount = 4}, &events);
    ck_assert(*potions == STACK_MAX && has_event(&events, EVENT_ITEM_STORED, 3));

    *potions -= 2;
    visit_center(game);
    ck_assert_int_eq(*potions, STACK_MAX);
    *potions = 0;
    visit_center(game);
    visit_center(game);
    ck_assert_int_eq(*potions, 1);
    expedition_free(game);
}
END_TEST

START_TEST(so_does_money_from_a_reward_or_a_sale) {
    static struct events events;
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    game->adventure.player.money = MONEY_MAX - 500;
    take_reward(game, (struct reward){REWARD_MONEY, .amount = 1500}, &events);
    ck_assert(game->adventure.player.money == MONEY_MAX &&
              has_event(&events, EVENT_MONEY_STORED, 1000));
    expedition_stand_on(game, TERRAIN_MART);
    MUST(game, COMMAND_ENTER, 0);
    MUST(game, COMMAND_SELL, ITEM_POKE_BALL, 1);
    MUST(game, COMMAND_LEAVE, 0);

    game->adventure.player.money = 0;
    visit_center(game);
    ck_assert_int_eq(game->adventure.player.money, 1100);
    expedition_free(game);
}
END_TEST

static void enter_league(struct game *game) {
    expedition_stand_on(game, TERRAIN_LEAGUE);
    MUST(game, COMMAND_ENTER, 0);
    while (game->phase == PHASE_LEVEL)
        MUST(game, COMMAND_STEP, DIRECTION_UP);
}

static struct game *given_in_the_league(void) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    expedition_set_party(game, expedition_creature(SPECIES_RAYQUAZA, 100, MOVE_AERIAL_ACE),
                         PARTY_MAX);
    game->adventure.player.badges = 0x0f;
    expedition_go_to_map(game, game->adventure.sites[SITE_LEAGUE]);
    enter_league(game);
    return game;
}

/* Returns the prize, with the money for passing on any draft. */
static int win_next_battle(struct game *game) {
    int money = game->adventure.player.money;
    party_heal(&game->adventure);
    MUST(game, COMMAND_GO_ON, 0);
    expedition_fight_on(game);
    MUST(game, COMMAND_GO_ON, 0);
    if (game->phase == PHASE_REWARD)
        MUST(game, COMMAND_GO_ON, 0);
    return game->adventure.player.money - money;
}

START_TEST(leaving_the_league_is_worth_a_question_and_no_member_pays_twice) {
    struct game *game = given_in_the_league();
    ck_assert(!journey_leaving_forfeits(game));
    ck_assert_int_gt(win_next_battle(game), 0);
    ck_assert(journey_leaving_forfeits(game));
    MUST(game, COMMAND_LEAVE, 0);

    enter_league(game);
    for (int battle = 0; battle < LEAGUE_BATTLES; battle++)
        ck_assert_int_eq(win_next_battle(game) > 0, battle > 0);
    MUST(game, COMMAND_GO_ON, 0);
    enter_league(game);
    for (int battle = 0; battle < LEAGUE_BATTLES; battle++)
        ck_assert_int_eq(win_next_battle(game), 0);
    expedition_free(game);
}
END_TEST

START_TEST(a_league_battle_that_is_called_off_costs_no_earlier_win) {
    struct game *game = given_in_the_league();
    win_next_battle(game);
    MUST(game, COMMAND_GO_ON, 0);
    game->adventure.battle.turn_limit = 1;
    MUST(game, COMMAND_FIGHT, 0);
    ck_assert_int_eq(game->adventure.battle.verdict, VERDICT_OUT_OF_TURNS);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert(game->phase == PHASE_INTERLUDE && game->adventure.league_wins == 1);
    expedition_free(game);
}
END_TEST

/* With four moves that no species learns by level. */
static struct creature pupil(int species, int level, struct rng *rng) {
    static const int moves[MOVE_SLOTS] = {MOVE_CUT, MOVE_BLAST_BURN, MOVE_FRENZY_PLANT,
                                          MOVE_HYDRO_CANNON};
    struct creature creature = creature_make(species, level, rng);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(&creature, slot, moves[slot]);
    return creature;
}

static void grow_to(struct game *game, int level) {
    struct adventure *adventure = &game->adventure;
    for (int member = 0; member < adventure->player.party_count; member++) {
        struct creature *creature = &adventure->player.party[member];
        int old_level = creature->level;
        growth_gain_experience(creature, EXPERIENCE_MAX, level);
        progress_note_levels(adventure, member, old_level, NULL);
    }
    aftermath_settle(game, NULL);
}

struct offers {
    bool moves[PARTY_MAX][MOVE_COUNT];
    int species[PARTY_MAX];
};

/* Declines each move in turn, and lets each evolution happen. */
static void note_offers(struct game *game, struct offers *offers) {
    struct adventure *adventure = &game->adventure;
    while (game->phase != PHASE_WALK) {
        struct offered_move offer = adventure->pending.lessons[0];
        offers->moves[offer.member][offer.move] |= game->phase == PHASE_LESSONS;
        if (game->phase == PHASE_LESSONS)
            MUST(game, COMMAND_DECLINE, 0);
        else
            MUST(game, COMMAND_EVOLVE, true);
    }
    for (int member = 0; member < adventure->player.party_count; member++)
        offers->species[member] = adventure->player.party[member].species;
}

START_TEST(growing_many_levels_at_once_offers_all_that_growing_one_at_a_time_does) {
    enum { ROUNDS = 4 };
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    struct rng rng = {1};
    for (int i = 0; i < ROUNDS * (SPECIES_COUNT - 1); i++) {
        int from = rng_between(&rng, 1, i < SPECIES_COUNT ? 5 : 40);
        int to = from + rng_between(&rng, 2, 60);
        struct creature creature = pupil(1 + i % (SPECIES_COUNT - 1), from, &rng);
        struct offers slowly = {0}, at_once = {0};
        expedition_set_party(game, creature, 1);
        for (int level = from + 1; level <= to; level++) {
            grow_to(game, level);
            note_offers(game, &slowly);
        }
        expedition_set_party(game, creature, 1);
        grow_to(game, to);
        note_offers(game, &at_once);

        ck_assert_mem_eq(at_once.species, slowly.species, sizeof slowly.species);
        for (int member = 0; member < game->adventure.player.party_count; member++)
            for (int move = 1; move < MOVE_COUNT; move++)
                if (slowly.moves[member][move] && !at_once.moves[member][move])
                    ck_abort_msg("species %d, from %d to %d, misses move %d", creature.species,
                                 from, to, move);
    }
    expedition_free(game);
}
END_TEST

START_TEST(a_mudkip_that_skips_its_level_is_offered_mud_shot_and_nothing_twice) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    const struct pending *pending = &game->adventure.pending;
    expedition_set_party(game, pupil(SPECIES_MUDKIP, 15, &(struct rng){1}), 1);
    grow_to(game, 17);
    MUST(game, COMMAND_EVOLVE, true);
    ck_assert(pending->lesson_count == 1 && pending->lessons[0].move == MOVE_MUD_SHOT);
    MUST(game, COMMAND_DECLINE, 0);

    /* Both forms learn Foresight on the way to 20. */
    expedition_set_party(game, pupil(SPECIES_MUDKIP, 15, &(struct rng){1}), 1);
    grow_to(game, 20);
    ck_assert(pending->lesson_count == 1 && pending->lessons[0].move == MOVE_FORESIGHT);
    MUST(game, COMMAND_DECLINE, 0);
    MUST(game, COMMAND_EVOLVE, true);
    ck_assert(pending->lesson_count == 1 && pending->lessons[0].move == MOVE_MUD_SHOT);
    expedition_free(game);
}
END_TEST

START_TEST(a_whole_party_that_grows_all_the_way_loses_no_lesson) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    struct creature creature = pupil(SPECIES_BLISSEY, 1, &(struct rng){1});
    expedition_set_party(game, creature, PARTY_MAX);
    grow_to(game, CREATURE_LEVEL_MAX);
    uint16_t moves[LESSONS_MAX];
    int each = growth_new_moves(&game->adventure.player.party[0], 1, moves);
    ck_assert_int_gt(each, 8);
    ck_assert_int_eq(game->adventure.pending.lesson_count, PARTY_MAX * each);
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("adventure keeping", items_that_do_not_fit_wait_at_the_center_until_they_do,
                 so_does_money_from_a_reward_or_a_sale,
                 leaving_the_league_is_worth_a_question_and_no_member_pays_twice,
                 a_league_battle_that_is_called_off_costs_no_earlier_win,
                 growing_many_levels_at_once_offers_all_that_growing_one_at_a_time_does,
                 a_mudkip_that_skips_its_level_is_offered_mud_shot_and_nothing_twice,
                 a_whole_party_that_grows_all_the_way_loses_no_lesson);
}

/* variants_test.c - every rank and every challenge does what its rule says. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/appraisal.h"
#include "game/adventure/center.h"
#include "game/adventure/charms.h"
#include "game/adventure/combat.h"
#include "game/adventure/daily.h"
#include "game/adventure/draft.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"
#include "game/adventure/race.h"
#include "game/adventure/ranks.h"
#include "game/adventure/starters.h"
#include "tests/support/endings.h"
#include "tests/support/expedition.h"
#include "tests/support/runs.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#define WITH(challenge) ((struct variant){.challenges = 1 << CHALLENGE_##challenge})

static struct game *given(struct variant variant) {
    struct game *game = given_setup((struct setup){.mode = MODE_ADVENTURE,
                                                   .seed = 1,
                                                   .difficulty = DIFFICULTY_ROGUE,
                                                   .variant = variant,
                                                   .turn_based = true});
    if (game->phase == PHASE_STARTER)
        MUST(game, COMMAND_PICK, 0);
    return game;
}

static int fold(int sum, int value) { return (sum * 31 + value) % 1000003; }

static int fold_foe(int sum, struct game *game, struct opponent opponent) {
    struct lineup lineup = opponents_lineup(game, opponent, 0);
    for (int i = 0; i < lineup.count; i++) {
        const struct creature *member = &lineup.members[i];
        sum = fold(fold(fold(sum, member->species), member->item), member->ivs[0]);
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            sum = fold(sum, member->moves[slot]);
    }
    game->adventure.opponent = opponent;
    return fold(fold(sum, lineup.charms.count), ranks_foresight(&game->adventure, 100));
}

/* Stands for all that a player with two badges would meet at that rank. */
static int hardships(int rank) {
    struct game *game = given((struct variant){.rank = (uint8_t)rank});
    struct adventure *adventure = &game->adventure;
    adventure->player.badges = 3;
    adventure->foe_quarter_levels = 25 * QUARTERS;
    int sum =
        fold(draft_count_left(adventure), race_price(game, (struct command){COMMAND_HEAL, {0}}));
    sum = fold(fold(sum, charms_price(&adventure->player, ITEM_REVIVE)),
               charms_price(&adventure->player, ITEM_POTION));
    sum = fold(sum, draft_reroll_price(adventure));
    for (int kind = OPPONENT_TRAINER; kind <= OPPONENT_ELITE; kind++)
        sum = fold_foe(sum, game, (struct opponent){(uint8_t)kind, 2});
    sum = fold_foe(sum, game, (struct opponent){OPPONENT_ELITE, LEAGUE_BATTLES - 1});
    expedition_set_party(game, expedition_creature(SPECIES_MEWTWO, 100, MOVE_SWIFT), 1);
    adventure->player.party[0].hp--;
    expedition_meet_leader(game, 2, expedition_creature(SPECIES_MAGIKARP, 20, MOVE_SPLASH));
    sum = fold(sum, game_allows(game, (struct command){COMMAND_USE, {ITEM_POTION}}));
    expedition_fight_on(game);
    return fold(sum, adventure->player.money);
}

START_TEST(each_rank_changes_something) {
    ck_assert_int_eq(hardships(0), hardships(0));
    for (int rank = 1; rank <= RANK_MAX; rank++)
        ck_assert_msg(hardships(rank) != hardships(rank - 1), "rank %d does nothing", rank);
}
END_TEST

START_TEST(challenges_limit_who_joins_and_who_evolves) {
    struct variant water = WITH(MONOTYPE);
    water.monotype = TYPE_WATER;
    const struct adventure *adventure = &given(water)->adventure;
    for (int i = 0; i < OFFER_COUNT; i++)
        ck_assert(species_has_type(adventure->starters[i], TYPE_WATER));
    ck_assert(party_would_take(adventure, SPECIES_LOTAD));
    ck_assert(!party_would_take(adventure, SPECIES_ODDISH));
    ck_assert(appraise_is_recruit(adventure, adventure->player.party[0].species, STARTER_LEVEL));
    struct creature eevee = creature_standard(SPECIES_EEVEE, 20);
    ck_assert_int_eq(variant_evolution(&water, &eevee, ITEM_WATER_STONE), SPECIES_VAPOREON);
    ck_assert_int_eq(variant_evolution(&water, &eevee, ITEM_FIRE_STONE), SPECIES_NONE);
    ck_assert_int_eq(variant_evolution(&WITH(UNEVOLVED), &eevee, ITEM_WATER_STONE), SPECIES_NONE);
    ck_assert(!party_would_take(&given(WITH(UNEVOLVED))->adventure, SPECIES_LOMBRE));
    ck_assert(!party_would_take(&given(WITH(SOLO))->adventure, SPECIES_LOTAD));
}
END_TEST

START_TEST(challenges_change_the_chart_the_lessons_and_the_road) {
    struct game *game = given(WITH(INVERSE));
    expedition_set_party(game, expedition_creature(SPECIES_SNORLAX, 50, MOVE_TACKLE), 1);
    combat_begin(
        game, (struct opponent){OPPONENT_WILD, 0},
        &(struct lineup){1, .members = {expedition_creature(SPECIES_GASTLY, 5, MOVE_SPLASH)}},
        NULL);
    expedition_fight_on(game);
    ck_assert_int_eq(game->adventure.battle.verdict, VERDICT_WON);
    ck_assert_int_le(game->adventure.battle.turn, 2);

    struct creature plain = given((struct variant){0})->adventure.player.party[0];
    const struct creature *dealt = &given(WITH(SHUFFLED))->adventure.player.party[0];
    ck_assert_int_eq(dealt->species, plain.species);
    ck_assert_mem_ne(dealt->moves, plain.moves, sizeof plain.moves);

    ck_assert_int_eq(center_check_healing(&given(WITH(NO_CENTERS))->adventure), REFUSAL_NO_HEALING);
    ck_assert(!traveller_may_gain_charm(&given(WITH(NO_CHARMS))->adventure.player, CHARM_NONE + 1));
    game = given(WITH(SPRINT));
    game->adventure.player.badges = 3;
    ck_assert(adventure_league_is_open(&game->adventure));
}
END_TEST

START_TEST(an_endless_league_goes_on_with_no_way_out_and_a_loss_keeps_the_title) {
    runs_move_home();
    struct play *play = endings_start((struct launch_plan){.variant = WITH(ENDLESS)}, NULL);
    endings_win(play);
    MUST(&play->game, COMMAND_GO_ON, 0);
    ck_assert_int_eq(play->game.phase, PHASE_INTERLUDE);
    ck_assert_int_eq(APPLY(&play->game, COMMAND_LEAVE, 0), REFUSAL_NO_WAY_BACK);
    play->game.adventure.player.party[0] = expedition_creature(SPECIES_MAGIKARP, 2, MOVE_SPLASH);
    endings_lose(play);
    ck_assert_int_eq(game_result(&play->game), RESULT_WON);
    play_end(play);
}
END_TEST

START_TEST(any_mixture_is_played_saved_and_verified) {
    enum { MIXTURES = 6, COMMANDS = 250 };
    runs_move_home();
    struct rng rng = {1};
    for (int i = 0; i < MIXTURES; i++) {
        struct launch_plan plan = ROGUE_PLAN((uint64_t)i, .record_path = "a.run");
        plan.variant.rank = (uint8_t)rng_below(&rng, RANK_COUNT);
        plan.variant.challenges =
            (uint16_t)(i == 0 ? (1 << CHALLENGE_COUNT) - 1 : rng_below(&rng, 1 << CHALLENGE_COUNT));
        plan.variant.monotype = (uint8_t)rng_below(&rng, TYPE_COUNT);
        struct play *play = endings_start(plan, NULL);
        runs_play(play, COMMANDS, NULL);
        ck_assert(play_end(play));
        ck_assert_int_eq(runs_verify("a.run").finding, FINDING_MATCHES);
        remove("a.run");
    }
}
END_TEST

START_TEST(a_legend_sets_out_as_the_weakest_of_its_kind) {
    struct game *game = given((struct variant){.starters = {SPECIES_KYOGRE}});
    for (int stat = 0; stat < STAT_COUNT; stat++)
        ck_assert_int_eq(game->adventure.player.party[0].ivs[stat], 0);
}
END_TEST

START_TEST(every_first_form_has_a_cost_and_every_day_a_rule) {
    for (int species = 1; species < SPECIES_COUNT; species++)
        must(species_table[species].evolves_from ||
                 (starters_cost(species) > 0 && starters_cost(species) <= STARTER_BUDGET),
             "species %d", species);
    for (uint64_t day = 20270101; day <= 20270131; day++) {
        struct setup setup = {.seed = day};
        daily_set_rule(&setup);
        ck_assert_int_eq(!!setup.variant.rank + !!setup.variant.challenges + !!setup.charm, 1);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "variants", each_rank_changes_something, a_legend_sets_out_as_the_weakest_of_its_kind,
        challenges_limit_who_joins_and_who_evolves,
        challenges_change_the_chart_the_lessons_and_the_road,
        an_endless_league_goes_on_with_no_way_out_and_a_loss_keeps_the_title,
        any_mixture_is_played_saved_and_verified, every_first_form_has_a_cost_and_every_day_a_rule);
}

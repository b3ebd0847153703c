/* adventure_battles_test.c - what battles do to a run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/battle.h"
#include "battle/growth.h"
#include "game/adventure/party.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

static struct creature champion(void) {
    return expedition_creature(SPECIES_MEWTWO, 100, MOVE_SWIFT);
}

static struct creature pushover(void) {
    return expedition_creature(SPECIES_MAGIKARP, 2, MOVE_SPLASH);
}

/* Its one hit cannot miss by much, and the recoil finishes it. */
static struct game *given_a_lead_about_to_win_and_faint(enum difficulty difficulty, bool reserve) {
    struct game *game = expedition_start(1, difficulty);
    expedition_set_party(game, expedition_creature(SPECIES_TAUROS, 50, MOVE_DOUBLE_EDGE),
                         1 + reserve);
    game->adventure.player.party[0].hp = 1;
    return game;
}

START_TEST(a_lead_that_wins_and_faints_still_wins_with_a_reserve) {
    struct game *game = given_a_lead_about_to_win_and_faint(DIFFICULTY_ROGUE, true);
    expedition_meet_leader(game, 2, pushover());
    MUST(game, COMMAND_FIGHT, 0);
    ck_assert_int_eq(game->phase, PHASE_BATTLE_END);
    ck_assert(adventure_has_badge(&game->adventure, 2));
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert_int_eq(game->phase, PHASE_REWARD);
    MUST(game, COMMAND_PICK, 0);
    ck_assert_int_eq(game->phase, PHASE_WALK);
    ck_assert_int_eq(party_able_count(&game->adventure), 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_lead_that_wins_and_faints_alone_has_lost) {
    for (enum difficulty difficulty = DIFFICULTY_CASUAL; difficulty <= DIFFICULTY_NUZLOCKE;
         difficulty++) {
        struct game *game = given_a_lead_about_to_win_and_faint(difficulty, false);
        game->adventure.player.money = 1001;
        expedition_meet_leader(game, 2, pushover());
        MUST(game, COMMAND_FIGHT, 0);
        MUST(game, COMMAND_GO_ON, 0);
        ck_assert_int_eq(game->adventure.player.badges, 0);
        if (difficulty == DIFFICULTY_CASUAL) {
            ck_assert_int_eq(game->phase, PHASE_WALK);
            ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at),
                             TERRAIN_CENTER);
            ck_assert_int_eq(game->adventure.player.money, 501);
            ck_assert_int_eq(party_able_count(&game->adventure), 1);
        } else {
            ck_assert_int_eq(game_result(game), RESULT_LOST);
            ck_assert_int_eq(game_choices(game).count, 0);
        }
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_poisoned_lead_whose_foe_faints_first_leaves_a_way_forward) {
    for (int reserve = 0; reserve <= 1; reserve++) {
        struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
        expedition_set_party(game, expedition_creature(SPECIES_TAUROS, 50, MOVE_SPLASH),
                             1 + reserve);
        struct creature foe = pushover();
        game->adventure.player.party[0].hp = foe.hp = 1;
        game->adventure.player.party[0].status = foe.status = AILMENT_POISON;
        expedition_meet_wild(game, foe);
        MUST(game, COMMAND_FIGHT, 0);
        ck_assert_int_eq(game->phase, PHASE_BATTLE_END);
        MUST(game, COMMAND_GO_ON, 0);
        ck_assert_int_eq(game->phase, PHASE_WALK);
        ck_assert_int_gt(party_able_count(&game->adventure), 0);
        expedition_free(game);
    }
}
END_TEST

START_TEST(two_sides_out_of_pp_struggle_until_a_trainers_battle_ends) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    struct creature ghost = expedition_creature(SPECIES_GASTLY, 20, MOVE_TACKLE);
    ghost.pp[0] = 0;
    expedition_set_party(game, ghost, 1);
    expedition_meet_leader(game, 0, ghost);
    ck_assert_int_eq(APPLY(game, COMMAND_FLEE, 0), REFUSAL_NOT_WILD);
    ck_assert_int_lt(expedition_fight_on(game), 20);
    ck_assert_int_ne(game->adventure.battle.verdict, VERDICT_OUT_OF_TURNS);
    expedition_free(game);
}
END_TEST

START_TEST(two_sides_that_cannot_hurt_each_other_come_to_an_end) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    struct creature ghost = expedition_creature(SPECIES_GASTLY, 20, MOVE_TACKLE);
    expedition_set_party(game, ghost, 1);
    expedition_meet_leader(game, 0, ghost);
    ck_assert_int_gt(expedition_fight_on(game), ghost.pp[0]);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert_int_gt(game_choices(game).count, 0);
    expedition_free(game);
}
END_TEST

static void catch_one(struct game *game, int species) {
    game->adventure.player.bag[ITEM_MASTER_BALL] = 1;
    expedition_meet_wild(game, expedition_creature(species, 5, MOVE_SPLASH));
    MUST(game, COMMAND_USE, ITEM_MASTER_BALL);
    MUST(game, COMMAND_GO_ON, 0);
}

static int owned(const struct game *game, int species) {
    const struct adventure *adventure = &game->adventure;
    int count = 0;
    for (int i = 0; i < adventure->player.party_count; i++)
        count += adventure->player.party[i].species == species;
    for (int i = 0; i < adventure->archive->box_count; i++)
        count += adventure->archive->box[i].species == species;
    return count;
}

START_TEST(a_catch_with_a_full_party_loses_and_doubles_nothing_whatever_is_chosen) {
    for (int placement = 0; placement <= PLACE_SET_FREE; placement++) {
        struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
        game->adventure.player.party_count = PARTY_MAX;
        for (int member = 0; member < PARTY_MAX; member++)
            game->adventure.player.party[member] = expedition_creature(1 + member, 10, MOVE_TACKLE);
        catch_one(game, SPECIES_EEVEE);
        ck_assert_int_eq(game->phase, PHASE_NEWCOMER);
        MUST(game, COMMAND_PLACE, placement);

        ck_assert_int_eq(game->phase, PHASE_WALK);
        ck_assert_int_eq(game->adventure.player.party_count, PARTY_MAX);
        for (int member = 0; member < PARTY_MAX; member++)
            ck_assert_int_eq(owned(game, 1 + member), 1);
        ck_assert_int_eq(owned(game, SPECIES_EEVEE), placement != PLACE_SET_FREE);
        if (placement < PARTY_MAX)
            ck_assert_int_eq(game->adventure.player.party[placement].species, SPECIES_EEVEE);
        expedition_free(game);
    }
}
END_TEST

START_TEST(no_ball_is_thrown_when_the_party_and_the_box_are_full) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_set_party(game, champion(), PARTY_MAX);
    struct archive *archive = game->adventure.archive;
    while (archive->box_count < BOX_MAX)
        archive->box[archive->box_count++] = pushover();
    expedition_meet_wild(game, pushover());
    int balls = game->adventure.player.bag[ITEM_POKE_BALL];
    ck_assert_int_eq(APPLY(game, COMMAND_USE, ITEM_POKE_BALL), REFUSAL_BOX_FULL);
    ck_assert_int_eq(game->adventure.player.bag[ITEM_POKE_BALL], balls);
    MUST(game, COMMAND_FLEE, 0);
    expedition_free(game);
}
END_TEST

START_TEST(a_trainers_creature_cannot_be_caught_and_the_ball_is_kept) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    game->adventure.player.bag[ITEM_POKE_BALL] = 1;
    expedition_meet_leader(game, 0, pushover());
    ck_assert_int_eq(APPLY(game, COMMAND_USE, ITEM_POKE_BALL), REFUSAL_NOT_WILD);
    ck_assert_int_eq(game->adventure.player.bag[ITEM_POKE_BALL], 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_nuzlocke_allows_one_catch_a_map) {
    struct game *game = expedition_start(1, DIFFICULTY_NUZLOCKE);
    catch_one(game, SPECIES_EEVEE);
    expedition_set_party(game, champion(), 1);
    expedition_meet_wild(game, pushover());
    ck_assert_int_eq(APPLY(game, COMMAND_USE, ITEM_POKE_BALL), REFUSAL_ONE_CATCH_A_MAP);
    MUST(game, COMMAND_FLEE, 0);
    MUST(game, COMMAND_GO_ON, 0);
    expedition_go_to_map(game, (struct point){1, 0});
    catch_one(game, SPECIES_DITTO);
    ck_assert_int_eq(owned(game, SPECIES_DITTO), 1);
    expedition_free(game);
}
END_TEST

START_TEST(in_a_nuzlocke_the_fainted_are_gone_for_good) {
    struct game *game = given_a_lead_about_to_win_and_faint(DIFFICULTY_NUZLOCKE, true);
    game->adventure.player.party[1] = champion();
    expedition_meet_wild(game, pushover());
    MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert_int_eq(owned(game, SPECIES_TAUROS), 0);
    ck_assert_int_eq(owned(game, SPECIES_MEWTWO), 1);
    expedition_free(game);
}
END_TEST

static void beat_something_strong(struct game *game) {
    struct creature foe = expedition_creature(SPECIES_BLISSEY, 100, MOVE_SPLASH);
    foe.hp = 1;
    expedition_meet_wild(game, foe);
    MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
}

START_TEST(the_whole_party_shares_experience_up_to_a_cap_that_each_badge_raises) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_set_party(game, champion(), 3);
    game->adventure.player.party[1] = game->adventure.player.party[2] =
        expedition_creature(SPECIES_DITTO, 5, MOVE_TRANSFORM);
    game->adventure.player.party[2].hp = 0;
    int cap = adventure_level_cap(&game->adventure);
    beat_something_strong(game);
    ck_assert_int_eq(game->adventure.player.party[1].level, cap);
    const struct creature *fainted = &game->adventure.player.party[2];
    ck_assert(fainted->level > 5 && fainted->level < cap && fainted->hp == 0);

    game->adventure.player.badges = 1 << 5;
    beat_something_strong(game);
    ck_assert_int_gt(game->adventure.player.party[1].level, cap);
    expedition_free(game);
}
END_TEST

START_TEST(moves_are_asked_about_together_and_then_evolution) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    game->adventure.player.badges = 1;
    expedition_set_party(game, champion(), 2);
    struct creature *pupil = &game->adventure.player.party[1];
    *pupil = expedition_creature(SPECIES_BULBASAUR, 5, MOVE_POUND);
    creature_set_move(pupil, 1, MOVE_CUT);
    creature_set_move(pupil, 2, MOVE_FLY);
    creature_set_move(pupil, 3, MOVE_SURF);
    beat_something_strong(game);

    ck_assert_int_eq(game->phase, PHASE_LESSONS);
    ck_assert_int_ge(game->adventure.pending.lesson_count, 3);
    ck_assert_int_eq(game->adventure.pending.lessons[1].move, MOVE_VINE_WHIP);
    MUST(game, COMMAND_LEARN, 1, 2);
    ck_assert_int_eq(pupil->moves[2], MOVE_VINE_WHIP);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert_int_eq(game->phase, PHASE_EVOLUTION);
    MUST(game, COMMAND_EVOLVE, 1);
    ck_assert_int_eq(pupil->species, SPECIES_IVYSAUR);
    ck_assert_int_eq(game->adventure.dex[SPECIES_IVYSAUR], DEX_CAUGHT);
    expedition_free(game);
}
END_TEST

START_TEST(a_stone_is_spent_only_if_the_evolution_goes_ahead) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_set_party(game, expedition_creature(SPECIES_KADABRA, 20, MOVE_CONFUSION), 1);
    game->adventure.player.bag[ITEM_LINK_CABLE] = 1;
    for (int allowed = 0; allowed <= 1; allowed++) {
        MUST(game, COMMAND_USE, ITEM_LINK_CABLE, 0);
        MUST(game, COMMAND_EVOLVE, allowed);
        ck_assert_int_eq(game->adventure.player.bag[ITEM_LINK_CABLE], !allowed);
        ck_assert_int_eq(game->adventure.player.party[0].species,
                         allowed ? SPECIES_ALAKAZAM : SPECIES_KADABRA);
    }
    expedition_free(game);
}
END_TEST

START_TEST(four_badges_open_the_league_and_five_wins_the_hall_of_fame) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct adventure *adventure = &game->adventure;
    expedition_set_party(game, expedition_creature(SPECIES_RAYQUAZA, 100, MOVE_AERIAL_ACE),
                         PARTY_MAX);
    adventure->player.badges = 0x0e;
    expedition_go_to_map(game, adventure->sites[SITE_LEAGUE]);
    expedition_stand_on(game, TERRAIN_LEAGUE);
    ck_assert_int_eq(APPLY(game, COMMAND_ENTER, 0), REFUSAL_TOO_FEW_BADGES);
    adventure->player.badges = 0x8e;
    ck_assert_int_eq(adventure_goal(adventure), SITE_LEAGUE);
    MUST(game, COMMAND_ENTER, 0);
    while (game->phase == PHASE_LEVEL)
        MUST(game, COMMAND_STEP, DIRECTION_UP);

    for (int wins = 0; wins < LEAGUE_BATTLES; wins++) {
        ck_assert_int_eq(game->phase, PHASE_INTERLUDE);
        ck_assert_int_eq(game_result(game), RESULT_UNDECIDED);
        party_heal(adventure);
        MUST(game, COMMAND_GO_ON, 0);
        expedition_fight_on(game);
        MUST(game, COMMAND_GO_ON, 0);
        ck_assert_int_eq(game->phase == PHASE_REWARD, wins + 1 < LEAGUE_BATTLES);
        if (game->phase == PHASE_REWARD)
            MUST(game, COMMAND_GO_ON, 0);
    }
    ck_assert_int_eq(game->phase, PHASE_HALL_OF_FAME);
    ck_assert_int_eq(game_result(game), RESULT_WON);
    MUST(game, COMMAND_GO_ON, 0);
    MUST(game, COMMAND_REST, 0);
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("adventure battles", a_lead_that_wins_and_faints_still_wins_with_a_reserve,
                 a_lead_that_wins_and_faints_alone_has_lost,
                 a_poisoned_lead_whose_foe_faints_first_leaves_a_way_forward,
                 two_sides_out_of_pp_struggle_until_a_trainers_battle_ends,
                 two_sides_that_cannot_hurt_each_other_come_to_an_end,
                 a_catch_with_a_full_party_loses_and_doubles_nothing_whatever_is_chosen,
                 no_ball_is_thrown_when_the_party_and_the_box_are_full,
                 a_trainers_creature_cannot_be_caught_and_the_ball_is_kept,
                 a_nuzlocke_allows_one_catch_a_map, in_a_nuzlocke_the_fainted_are_gone_for_good,
                 the_whole_party_shares_experience_up_to_a_cap_that_each_badge_raises,
                 moves_are_asked_about_together_and_then_evolution,
                 a_stone_is_spent_only_if_the_evolution_goes_ahead,
                 four_badges_open_the_league_and_five_wins_the_hall_of_fame);
}

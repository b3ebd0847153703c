/* dungeon_test.c - an adventure inside its gyms and landmarks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/bot.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/dungeon_stock.h"
#include "game/adventure/landmarks.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/snapshot.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "world/world.h"

#include <string.h>

enum { COMMANDS_MAX = 1000, TWO_BADGES = 3, SEEDS = 6 };

/* Goes on from what a save would hold. */
static void reload(struct game *game) {
    struct bytes archive = {0}, state = {0};
    snapshot_write_archive(game, &archive);
    snapshot_write_state(game, &state);
    ck_assert(snapshot_read_archive(game, archive.data, archive.length, RULES_VERSION));
    ck_assert(snapshot_read_state(game, state.data, state.length, RULES_VERSION));
    bytes_free(&archive);
    bytes_free(&state);
}

/* Until it is out of the dungeon, or with `one_battle` back on its floor. */
static void let_bot_play(struct game *game, bool one_battle) {
    struct bot bot;
    bot_start(&bot, 1);
    for (int i = 0; dungeon_is_inside(&game->adventure); i++) {
        if (one_battle && game->phase == PHASE_LEVEL)
            return;
        ck_assert_int_lt(i, COMMANDS_MAX);
        ck_assert_int_eq(game_apply(game, bot_choose(&bot, game), NULL), REFUSAL_NONE);
        reload(game);
    }
}

static struct game *given_champion(uint64_t seed) {
    struct game *game = expedition_start(seed, DIFFICULTY_CASUAL);
    expedition_set_party(game, expedition_creature(SPECIES_MEWTWO, 100, MOVE_FLAMETHROWER), 4);
    return game;
}

static struct game *given_gym(uint64_t seed, int gym) {
    struct game *game = given_champion(seed);
    expedition_go_to_map(game, game->adventure.sites[gym]);
    expedition_stand_on(game, TERRAIN_GYM);
    MUST(game, COMMAND_ENTER, 0);
    return game;
}

/* On the entrance of one with that prize. */
static struct game *given_landmark(uint64_t seed, enum prize_kind prize) {
    struct game *game = given_champion(seed);
    game->adventure.player.badges = TWO_BADGES;
    for (struct point map = {0, 1};; map.x++) {
        struct things things = stock_of_map(game, map);
        if (!things_count(&things, THING_LANDMARK) || landmark_at(seed, map).prize != prize)
            continue;
        expedition_go_to_map(game, map);
        for (int i = 0; i < game->adventure.things.count; i++)
            if (game->adventure.things.list[i].kind == THING_LANDMARK)
                game->field.player.at = game->adventure.things.list[i].at;
        return game;
    }
}

static int count_stock(const struct game *game, enum mark_kind kind) {
    struct stock stock;
    int count = 0;
    for (int i = 0; i < GRID_CELLS; i++)
        count += dungeon_stock_at(game, grid_cell(i), &stock) && stock.kind == kind;
    return count;
}

/* Stands on open floor beside the first cell with that letter, and gives the step onto it. */
static struct command stand_beside(struct game *game, char letter) {
    struct point cell = game->level_state.level->marks[level_mark_index(letter)].first;
    for (int i = 0;; i++) {
        enum direction way = direction_straight_first(i);
        game->field.player.at = point_step(cell, way);
        if (place_ground(&game->field.place, game->field.player.at) == TERRAIN_FLOOR)
            return command_step(direction_reverse(way));
    }
}

START_TEST(the_bot_reaches_each_leader_without_a_battle) {
    for (int gym = 0; gym < GYM_COUNT; gym++) {
        struct game *game = given_gym((uint64_t)gym, gym);
        let_bot_play(game, false);
        ck_assert_int_eq(game->phase, PHASE_BATTLE);
        ck_assert(game->adventure.opponent.kind == OPPONENT_LEADER &&
                  game->adventure.opponent.which == gym);
        ck_assert_int_eq(game->adventure.battles, 1);
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_gyms_trainer_fights_once_however_often_it_is_entered) {
    struct game *game = given_gym(1, 0);
    struct level before = *game->level_state.level;
    ck_assert_int_eq(count_stock(game, MARK_TRAINER), 2);
    game_apply(game, stand_beside(game, 't'), NULL);
    ck_assert(game->phase == PHASE_BATTLE && game->adventure.opponent.kind == OPPONENT_TRAINER);
    ck_assert(
        species_has_type(game->adventure.battle.teams[SIDE_FOE].party[0].species, gym_types[0]));
    let_bot_play(game, true);
    ck_assert_int_eq(count_stock(game, MARK_TRAINER), 1);
    MUST(game, COMMAND_LEAVE, 0);
    reload(game);
    MUST(game, COMMAND_ENTER, 0);
    ck_assert_mem_eq(game->level_state.level->glyphs, before.glyphs, sizeof before.glyphs);
    ck_assert_int_eq(count_stock(game, MARK_TRAINER), 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_trainer_who_has_won_is_still_there) {
    struct game *game = given_gym(1, 0);
    expedition_set_party(game, expedition_creature(SPECIES_MAGIKARP, 2, MOVE_SPLASH), 1);
    game_apply(game, stand_beside(game, 't'), NULL);
    let_bot_play(game, true);
    ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at), TERRAIN_CENTER);
    expedition_stand_on(game, TERRAIN_GYM);
    MUST(game, COMMAND_ENTER, 0);
    ck_assert_int_eq(count_stock(game, MARK_TRAINER), 2);
    expedition_free(game);
}
END_TEST

START_TEST(a_shortcut_opens_for_an_able_member_with_its_move) {
    struct game *game = given_gym(1, 0);
    const struct mark *door = &game->level_state.level->marks[level_mark_index('X')];
    struct creature *member = &game->adventure.player.party[1];
    struct command step = stand_beside(game, 'X');
    MUST(game, COMMAND_REST, 0);
    ck_assert(!game_allows(game, step));
    creature_set_move(member, 0, door->needs[1].which);
    member->hp = 0;
    MUST(game, COMMAND_REST, 0);
    ck_assert(!game_allows(game, step));
    member->hp = 1;
    MUST(game, COMMAND_REST, 0);
    ck_assert(game_allows(game, step));
    expedition_free(game);
}
END_TEST

START_TEST(a_landmark_gives_the_prize_that_it_names_and_then_is_gone) {
    for (int run = 0; run < SEEDS; run++) {
        enum prize_kind prize = (enum prize_kind)(run % (PRIZE_LEGEND + 1));
        struct game *game = given_landmark((uint64_t)run, prize);
        const struct adventure *adventure = &game->adventure;
        struct point door = game->field.player.at, map = adventure_map(adventure)->map;
        struct landmark landmark = landmark_at((uint64_t)run, map);
        MUST(game, COMMAND_ENTER, 0);
        let_bot_play(game, false);
        ck_assert_int_eq(dungeon_landmarks_finished(adventure), 1);
        ck_assert(point_equal(game->field.player.at, door) && !things_at(game, door));
        if (prize == PRIZE_DRAFT)
            ck_assert_int_eq(game->phase, PHASE_REWARD);
        else if (prize == PRIZE_ITEM)
            ck_assert_int_eq(adventure->player.bag[landmark.which], 1);
        else
            ck_assert(adventure->dex[landmark.which] == DEX_CAUGHT &&
                      world_distance_from_home(map) >= LANDMARK_LEGEND_DISTANCE);
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_landmark_is_entered_again_on_its_deepest_floor_without_what_was_taken) {
    struct game *game = given_landmark(1, PRIZE_DRAFT);
    MUST(game, COMMAND_ENTER, 0);
    ck_assert_int_eq(count_stock(game, MARK_FIND), 2);
    game_apply(game, stand_beside(game, 'f'), NULL);
    MUST(game, COMMAND_LEAVE, 0);
    MUST(game, COMMAND_ENTER, 0);
    ck_assert_int_eq(count_stock(game, MARK_FIND), 1);

    game->level_state.outcome = LEVEL_CLEARED;
    MUST(game, COMMAND_REST, 0);
    MUST(game, COMMAND_LEAVE, 0);
    reload(game);
    MUST(game, COMMAND_ENTER, 0);
    ck_assert_ptr_nonnull(strstr(game->level_state.level->default_name, "landmarks/"));
    expedition_free(game);
}
END_TEST

START_TEST(a_landmarks_creatures_keep_their_species_as_foes_grow) {
    int compared = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct game *game = given_landmark(seed, PRIZE_ITEM);
        MUST(game, COMMAND_ENTER, 0);
        for (int i = 0; i < GRID_CELLS; i++) {
            struct stock young, grown;
            game->adventure.foe_quarter_levels = 5 * QUARTERS;
            if (!dungeon_stock_at(game, grid_cell(i), &young) || young.kind != MARK_CREATURE)
                continue;
            game->adventure.foe_quarter_levels = 26 * QUARTERS;
            ck_assert(dungeon_stock_at(game, grid_cell(i), &grown));
            ck_assert_int_eq(grown.which, young.which);
            compared += grown.level > young.level;
        }
        expedition_free(game);
    }
    ck_assert_int_gt(compared, 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("dungeon", the_bot_reaches_each_leader_without_a_battle,
                 a_gyms_trainer_fights_once_however_often_it_is_entered,
                 a_trainer_who_has_won_is_still_there,
                 a_shortcut_opens_for_an_able_member_with_its_move,
                 a_landmark_gives_the_prize_that_it_names_and_then_is_gone,
                 a_landmark_is_entered_again_on_its_deepest_floor_without_what_was_taken,
                 a_landmarks_creatures_keep_their_species_as_foes_grow);
}

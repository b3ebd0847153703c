/* adventure_world_test.c - an adventure's world, buildings and creatures. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/growth.h"
#include "game/adventure/atlas.h"
#include "game/adventure/bag.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"
#include "game/adventure/starters.h"
#include "game/adventure/way.h"
#include "game/adventure/wildlife.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "world/world.h"

static const struct point home = {0, 0};

START_TEST(a_run_opens_on_a_grass_a_fire_and_a_water_starter_drawn_from_nine) {
    static const int types[OFFER_COUNT] = {TYPE_GRASS, TYPE_FIRE, TYPE_WATER};
    bool offered[SPECIES_COUNT] = {false};
    int different = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        struct game *game = expedition_new(seed, DIFFICULTY_CASUAL, 0);
        ck_assert_int_eq(game->phase, PHASE_STARTER);
        for (int i = 0; i < OFFER_COUNT; i++) {
            struct creature starter = starters_make(game, i);
            ck_assert(starter.level == 5 && species_has_type(starter.species, types[i]));
            different += !offered[starter.species];
            offered[starter.species] = true;
        }
        expedition_free(game);
    }
    ck_assert_int_eq(different, 9);
}
END_TEST

START_TEST(each_gym_is_two_to_four_maps_from_the_nearest_other) {
    for (uint64_t seed = 1; seed <= 2000; seed++) {
        struct adventure adventure = {0};
        atlas_place_sites(&adventure, seed);
        for (int gym = 0; gym < GYM_COUNT; gym++) {
            int nearest = WORLD_RADIUS;
            for (int other = 0; other < GYM_COUNT; other++)
                if (other != gym)
                    nearest = int_min(nearest,
                                      world_distance(adventure.sites[gym], adventure.sites[other]));
            ck_assert(nearest >= 2 && nearest <= 4 &&
                      world_distance(adventure.sites[gym], home) >= 2);
            ck_assert(!point_equal(adventure.sites[gym], adventure.sites[SITE_LEAGUE]));
        }
    }
}
END_TEST

static void walk_to(struct game *game, enum terrain terrain) {
    struct command command;
    for (int steps = 0; way_to_terrain(&game->field, terrain, &command); steps++) {
        ck_assert_int_lt(steps, GRID_CELLS);
        expedition_clear_map(game);
        ck_assert_int_eq(game_apply(game, command, NULL), REFUSAL_NONE);
    }
    ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at), terrain);
}

START_TEST(every_gym_and_its_center_can_be_walked_to_and_a_gym_left_again) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        struct game *game = expedition_start(seed, DIFFICULTY_CASUAL);
        for (int gym = 0; gym < GYM_COUNT; gym++) {
            expedition_go_to_map(game, game->adventure.sites[gym]);
            walk_to(game, TERRAIN_CENTER);
            walk_to(game, TERRAIN_GYM);
            struct point door = game->field.player.at;
            MUST(game, COMMAND_ENTER, 0);
            ck_assert(game->phase == PHASE_LEVEL && adventure_map(&game->adventure)->site == gym);
            MUST(game, COMMAND_LEAVE, 0);
            ck_assert(game->phase == PHASE_WALK && point_equal(game->field.player.at, door));
        }
        expedition_free(game);
    }
}
END_TEST

START_TEST(losing_a_gyms_lives_only_puts_the_player_outside) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    int money = game->adventure.player.money;
    for (int gym = 0; game->phase != PHASE_LEVEL; gym++) {
        expedition_go_to_map(game, game->adventure.sites[gym]);
        expedition_stand_on(game, TERRAIN_GYM);
        MUST(game, COMMAND_ENTER, 0);
        if (game->field.actor_count == 0 || game->field.actors[0].absent)
            MUST(game, COMMAND_LEAVE, 0);
    }
    while (game->phase == PHASE_LEVEL) {
        game->field.player.at = game->field.actors[0].at;
        game->field.actors[0].motion = MOTION_STILL;
        MUST(game, COMMAND_REST, 0);
    }
    ck_assert_int_eq(game->phase, PHASE_WALK);
    ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at), TERRAIN_GYM);
    ck_assert(game->adventure.player.money == money && party_able_count(&game->adventure) == 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_loss_to_a_leader_ends_in_the_center_beside_the_gym) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_go_to_map(game, game->adventure.sites[0]);
    expedition_stand_on(game, TERRAIN_GYM);
    MUST(game, COMMAND_ENTER, 0);
    MUST(game, COMMAND_LEAVE, 0);
    expedition_meet_leader(game, 0, expedition_creature(SPECIES_MEWTWO, 100, MOVE_SWIFT));
    MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert(point_equal(adventure_map(&game->adventure)->map, game->adventure.sites[0]));
    ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at), TERRAIN_CENTER);
    expedition_free(game);
}
END_TEST

static void assert_calm(const struct field *field, int most_chasers) {
    int chasers = 0;
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *actor = &field->actors[i];
        int steps = point_steps(actor->at, field->player.at);
        ck_assert_int_gt(steps, 2);
        if (actor->motion == MOTION_CHASE) {
            chasers++;
            ck_assert(actor->sight > 0 && steps > actor->sight);
        }
    }
    ck_assert_int_le(chasers, most_chasers);
}

START_TEST(a_map_has_one_chaser_at_most_none_at_home_and_never_opens_with_an_ambush) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct game *game = expedition_new(seed, DIFFICULTY_CASUAL, seed % 2 ? 4 : TRAINERS_MAX);
        assert_calm(&game->field, 0);
        MUST(game, COMMAND_PICK, 0);
        game->adventure.player.badges = 1;
        for (int y = 1; y <= 5; y++) {
            expedition_go_to_map(game, (struct point){1, y});
            assert_calm(&game->field, 1);
        }
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_map_remembers_who_was_beaten_there) {
    struct game *game = expedition_new(1, DIFFICULTY_CASUAL, 4);
    MUST(game, COMMAND_PICK, 0);
    game->field.actors[2].motion = MOTION_GIVE_WAY;
    expedition_go_to_map(game, (struct point){3, 3});
    expedition_go_to_map(game, home);
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(actor_is_beaten(&game->field.actors[i]), i == 2);
    expedition_free(game);
}
END_TEST

/* Puts the player on a road with water to the east, alone. */
static void stand_at_the_shore(struct game *game) {
    struct field *field = &game->field;
    expedition_clear_map(game);
    field->place.ground[field->player.at.y][field->player.at.x + 1] = TERRAIN_WATER;
    field->place.ground[field->player.at.y][field->player.at.x + 2] = TERRAIN_WATER;
}

START_TEST(a_water_type_carries_the_player_and_losing_it_in_mid_lake_strands_nobody) {
    struct game *game = expedition_start(1, DIFFICULTY_NUZLOCKE);
    stand_at_the_shore(game);
    ck_assert_int_eq(APPLY(game, COMMAND_STEP, DIRECTION_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
    game->adventure.player.party[game->adventure.player.party_count++] =
        expedition_creature(SPECIES_LAPRAS, 5, MOVE_SURF);
    MUST(game, COMMAND_STEP, DIRECTION_RIGHT);
    MUST(game, COMMAND_STEP, DIRECTION_RIGHT);

    party_remove(&game->adventure, 1);
    MUST(game, COMMAND_STEP, DIRECTION_LEFT);
    MUST(game, COMMAND_STEP, DIRECTION_LEFT);
    ck_assert_int_eq(APPLY(game, COMMAND_STEP, DIRECTION_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
    expedition_free(game);
}
END_TEST

START_TEST(a_flying_type_carries_the_player_to_a_visited_center) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_go_to_map(game, (struct point){4, 4});
    ck_assert_int_eq(APPLY(game, COMMAND_FLY, 0), REFUSAL_NO_FLYER);
    expedition_set_party(game, expedition_creature(SPECIES_PIDGEY, 5, MOVE_GUST), 1);
    MUST(game, COMMAND_FLY, 0);
    ck_assert(point_equal(adventure_map(&game->adventure)->map, home));
    ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at), TERRAIN_CENTER);
    expedition_free(game);
}
END_TEST

START_TEST(a_fainted_creature_carries_nobody_but_strands_nobody_either) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    struct creature *wingull = &game->adventure.player.party[game->adventure.player.party_count++];
    *wingull = expedition_creature(SPECIES_WINGULL, 5, MOVE_SURF);
    stand_at_the_shore(game);
    MUST(game, COMMAND_STEP, DIRECTION_RIGHT);
    MUST(game, COMMAND_STEP, DIRECTION_RIGHT);

    wingull->hp = 0;
    ck_assert_int_eq(APPLY(game, COMMAND_FLY, 0), REFUSAL_NO_FLYER);
    MUST(game, COMMAND_STEP, DIRECTION_LEFT);
    MUST(game, COMMAND_STEP, DIRECTION_LEFT);
    ck_assert_int_eq(APPLY(game, COMMAND_STEP, DIRECTION_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
    ck_assert_int_eq(game->field.player.mover, MOVER_PLAYER);
    expedition_free(game);
}
END_TEST

START_TEST(a_flight_within_a_map_is_not_told_as_coming_to_another) {
    static struct events events;
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_set_party(game, expedition_creature(SPECIES_PIDGEY, 5, MOVE_GUST), 1);
    ck_assert_int_eq(game_apply(game, (struct command){COMMAND_FLY, {0}}, &events), REFUSAL_NONE);
    ck_assert(events.count == 1 && events.list[0].kind == EVENT_FLOWN_BACK);
    ck_assert_int_eq(place_ground(&game->field.place, game->field.player.at), TERRAIN_CENTER);
    expedition_free(game);
}
END_TEST

static struct game *given_inside(enum terrain building) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    expedition_stand_on(game, building);
    MUST(game, COMMAND_ENTER, 0);
    return game;
}

START_TEST(the_last_able_creature_can_be_neither_boxed_nor_released) {
    struct game *game = given_inside(TERRAIN_CENTER);
    expedition_set_party(game, expedition_creature(SPECIES_PIDGEY, 5, MOVE_GUST), 2);
    game->adventure.player.party[1].hp = 0;
    ck_assert_int_eq(APPLY(game, COMMAND_DEPOSIT, 0), REFUSAL_LAST_ABLE_CREATURE);
    ck_assert_int_eq(APPLY(game, COMMAND_RELEASE, 0), REFUSAL_LAST_ABLE_CREATURE);
    MUST(game, COMMAND_DEPOSIT, 1);
    MUST(game, COMMAND_WITHDRAW, 0);
    ck_assert(party_able_count(&game->adventure) == 2 && game->adventure.archive->box_count == 0);
    expedition_free(game);
}
END_TEST

START_TEST(a_center_heals_and_gives_balls_to_a_player_with_neither_balls_nor_money) {
    struct game *game = given_inside(TERRAIN_CENTER);
    struct adventure *adventure = &game->adventure;
    MUST(game, COMMAND_LEAVE, 0);
    adventure->player.party[0].hp = 1;
    adventure->player.party[0].pp[0] = 0;
    adventure->player.money = adventure->player.bag[ITEM_POKE_BALL] = 0;
    MUST(game, COMMAND_ENTER, 0);
    ck_assert(adventure->player.party[0].hp == adventure->player.party[0].stats[STAT_HP] &&
              adventure->player.party[0].pp[0] > 0);
    ck_assert_int_gt(adventure->player.bag[ITEM_POKE_BALL], 0);
    expedition_free(game);
}
END_TEST

START_TEST(the_reminder_teaches_only_what_the_creature_has_passed) {
    struct game *game = given_inside(TERRAIN_CENTER);
    expedition_set_party(game, expedition_creature(SPECIES_BULBASAUR, 10, MOVE_POUND), 1);
    ck_assert_int_eq(APPLY(game, COMMAND_REMIND, 0, MOVE_SOLAR_BEAM, 0), REFUSAL_CANNOT_LEARN);
    MUST(game, COMMAND_REMIND, 0, MOVE_VINE_WHIP, 0);
    ck_assert(creature_knows(&game->adventure.player.party[0], MOVE_VINE_WHIP));
    ck_assert(creature_knows(&game->adventure.player.party[0], MOVE_POUND));
    expedition_free(game);
}
END_TEST

START_TEST(a_reminded_move_is_as_worn_as_the_one_that_it_replaces) {
    struct game *game = given_inside(TERRAIN_CENTER);
    struct creature *member = &game->adventure.player.party[0];
    expedition_set_party(game, expedition_creature(SPECIES_BULBASAUR, 10, MOVE_POUND), 1);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(member, slot, MOVE_POUND + slot);
    member->pp[0] = move_table[MOVE_POUND].pp / 5;
    MUST(game, COMMAND_REMIND, 0, MOVE_VINE_WHIP, 0);
    ck_assert_int_eq(member->moves[0], MOVE_VINE_WHIP);
    ck_assert_int_eq(member->pp[0], move_table[MOVE_VINE_WHIP].pp / 5);
    expedition_free(game);
}
END_TEST

START_TEST(a_mart_sells_at_the_price_and_buys_at_half) {
    struct game *game = given_inside(TERRAIN_MART);
    struct adventure *adventure = &game->adventure;
    adventure->player.money = 700;
    adventure->player.bag[ITEM_POKE_BALL] = 0;
    ck_assert_int_eq(APPLY(game, COMMAND_BUY, ITEM_POKE_BALL, 4), REFUSAL_TOO_DEAR);
    ck_assert_int_eq(APPLY(game, COMMAND_BUY, ITEM_MASTER_BALL, 1), REFUSAL_NOT_SOLD);
    MUST(game, COMMAND_BUY, ITEM_POKE_BALL, 3);
    ck_assert_int_eq(APPLY(game, COMMAND_SELL, ITEM_POKE_BALL, 4), REFUSAL_NONE_LEFT);
    MUST(game, COMMAND_SELL, ITEM_POKE_BALL, 2);
    ck_assert(adventure->player.money == 300 && adventure->player.bag[ITEM_POKE_BALL] == 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_nickname_takes_any_script_but_no_control_character) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    MUST(game, COMMAND_NAME, 0, 0, '%');
    MUST(game, COMMAND_NAME, 0, 1, 0x3042);
    ck_assert_int_eq(APPLY(game, COMMAND_NAME, 0, 2, 0x1b), REFUSAL_BAD_NICKNAME);
    ck_assert_str_eq(game->adventure.player.party[0].nickname, "%あ");
    MUST(game, COMMAND_NAME, 0, 0, 0);
    ck_assert_str_eq(game->adventure.player.party[0].nickname, "");
    expedition_free(game);
}
END_TEST

/* Draws from the haunts of one world's maps as the game does, with no badges. */
static void note_wildlife(struct game *game, struct point map, bool obtainable[SPECIES_COUNT]) {
    struct visited_map *visited = &game->adventure.archive->maps[0];
    visited->map = map;
    obtainable[wildlife_legend_at(game->setup.seed, map)] = true;
    for (int in_water = 0; in_water <= 1; in_water++) {
        struct haunt haunt = {region_at(game->setup.seed, map), in_water, world_distance(map, home),
                              opponents_local_level(&game->adventure)};
        for (int species = 1; species < SPECIES_COUNT; species++)
            obtainable[species] |= wildlife_weight(species, haunt) > 0;
    }
}

START_TEST(every_species_can_be_caught_or_evolved_somewhere) {
    struct game *game = expedition_start(7, DIFFICULTY_CASUAL);
    bool obtainable[SPECIES_COUNT] = {false};
    game->adventure.player.badges = UINT8_MAX;
    for (int win = 0; win < 100; win++)
        opponents_keep_up(&game->adventure);
    for (int y = -14; y <= 14; y++)
        for (int x = -14; x <= 14; x++)
            note_wildlife(game, (struct point){x, y}, obtainable);

    for (int species = 1; species < SPECIES_COUNT; species++) {
        const struct evolution *origin = species_origin(species);
        bool evolvable = origin && obtainable[origin->from] &&
                         (origin->way != EVOLVE_BY_ITEM || bag_is_on_sale(game, origin->need));
        ck_assert_msg(obtainable[species] || evolvable, "species %d", species);
    }
    expedition_free(game);
}
END_TEST

START_TEST(legends_wait_far_out_and_leaders_scale_with_the_badges) {
    for (int x = -10; x <= 10; x++)
        ck_assert_int_eq(wildlife_legend_at(1, (struct point){x, 10 - abs(x)}), SPECIES_NONE);

    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    for (int gym = 0; gym < GYM_COUNT; gym++) {
        for (int badges = 0, last_level = 0; badges < GYM_COUNT; badges++) {
            game->adventure.player.badges = (uint8_t)((1 << badges) - 1);
            struct lineup team =
                opponents_lineup(game, (struct opponent){OPPONENT_LEADER, (uint8_t)gym}, 0);
            for (int i = 0; i < team.count; i++)
                ck_assert(species_has_type(team.members[i].species, gym_types[gym]));
            ck_assert_int_gt(team.members[team.count - 1].level, last_level);
            last_level = team.members[team.count - 1].level;
            ck_assert_int_eq(opponents_site_level(&game->adventure, gym), last_level);
        }
    }
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "adventure world", a_run_opens_on_a_grass_a_fire_and_a_water_starter_drawn_from_nine,
        each_gym_is_two_to_four_maps_from_the_nearest_other,
        every_gym_and_its_center_can_be_walked_to_and_a_gym_left_again,
        losing_a_gyms_lives_only_puts_the_player_outside,
        a_map_has_one_chaser_at_most_none_at_home_and_never_opens_with_an_ambush,
        a_loss_to_a_leader_ends_in_the_center_beside_the_gym, a_map_remembers_who_was_beaten_there,
        a_water_type_carries_the_player_and_losing_it_in_mid_lake_strands_nobody,
        a_flying_type_carries_the_player_to_a_visited_center,
        a_fainted_creature_carries_nobody_but_strands_nobody_either,
        a_flight_within_a_map_is_not_told_as_coming_to_another,
        the_last_able_creature_can_be_neither_boxed_nor_released,
        a_center_heals_and_gives_balls_to_a_player_with_neither_balls_nor_money,
        the_reminder_teaches_only_what_the_creature_has_passed,
        a_reminded_move_is_as_worn_as_the_one_that_it_replaces,
        a_mart_sells_at_the_price_and_buys_at_half,
        a_nickname_takes_any_script_but_no_control_character,
        every_species_can_be_caught_or_evolved_somewhere,
        legends_wait_far_out_and_leaders_scale_with_the_badges);
}

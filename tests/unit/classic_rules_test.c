/* classic_rules_test.c - terrain, trainers and battles in classic mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/classic/classic.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "world/distances.h"

#define AT(x, y) ((struct point){x, y})

/* On these maps a player at 0,0 is walled off from whoever is in the rows below. */
#define BOX ".%%%%%%%\n%%%%%%%%\n"

START_TEST(each_terrain_costs_what_the_manual_says) {
    static const struct {
        enum terrain terrain;
        char glyph;
        int player, hiker, swimmer, other;
    } rows[] = {
        {TERRAIN_BOULDER, '%', 0, 0, 0, 0},     {TERRAIN_MOUNTAIN, '%', 0, 15, 0, 0},
        {TERRAIN_FOREST, '^', 0, 15, 0, 0},     {TERRAIN_ROAD, '#', 10, 10, 0, 10},
        {TERRAIN_BRIDGE, '#', 10, 10, 7, 10},   {TERRAIN_GATE, '#', 0, 0, 0, 0},
        {TERRAIN_CLEARING, '.', 10, 10, 0, 10}, {TERRAIN_TALL_GRASS, ':', 20, 15, 0, 20},
        {TERRAIN_WATER, '~', 0, 0, 7, 0},       {TERRAIN_MART, 'M', 10, 50, 0, 50},
        {TERRAIN_CENTER, 'C', 10, 50, 0, 50},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        ck_assert_int_eq(terrain_table[rows[i].terrain].glyph, rows[i].glyph);
        ck_assert_int_eq(terrain_cost(rows[i].terrain, MOVER_PLAYER), rows[i].player);
        for (int kind = 0; kind < TRAINER_KINDS; kind++)
            ck_assert_int_eq(terrain_cost(rows[i].terrain, trainer_table[kind].mover),
                             kind == TRAINER_HIKER     ? rows[i].hiker
                             : kind == TRAINER_SWIMMER ? rows[i].swimmer
                                                       : rows[i].other);
    }
}
END_TEST

START_TEST(a_step_or_a_rest_takes_the_cost_of_the_cell_stood_on_after_it) {
    struct game *game = given_map("#:=M\n", AT(0, 0));
    static const int times[] = {10, 30, 50, 60, 70};
    for (int i = 0; i < COUNT_OF(times); i++) {
        scenario_play(game, (char[]){".l.ll"[i], '\0'});
        ck_assert_int_eq(game->field.now, times[i]);
    }
}
END_TEST

START_TEST(a_blocked_step_and_a_visit_to_a_building_take_no_time) {
    struct game *game = given_map("%A^\nG.~\n%%C\n", AT(1, 1));
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        if (way != DIRECTION_DOWN_RIGHT)
            ck_assert_int_eq(scenario_step(game, way), REFUSAL_GROUND_IN_THE_WAY);
    ck_assert_int_eq(scenario_apply(game, COMMAND_ENTER), REFUSAL_NO_BUILDING);
    scenario_play(game, "n");
    ck_assert_int_eq(scenario_apply(game, COMMAND_ENTER), REFUSAL_NONE);
    ck_assert_int_eq(scenario_apply(game, COMMAND_REST), REFUSAL_NOT_NOW);
    ck_assert_int_eq(scenario_apply(game, COMMAND_LEAVE), REFUSAL_NONE);
    ck_assert_int_eq(game->phase, PHASE_WALK);
    ck_assert_int_eq(game->field.now, 10);
}
END_TEST

START_TEST(a_hiker_crosses_the_mountain_that_a_rival_goes_round) {
    static const char pass[] = "..A..\n.%%%.\n.%%%.\n.....\n";
    struct game *game = given_map(pass, AT(0, 0));
    struct actor *trainer = scenario_add_trainer(game, TRAINER_HIKER, AT(4, 0), DIRECTION_UP);
    scenario_wait(game, 2);
    assert_at(*trainer, 2, 0);
    game = given_map(pass, AT(0, 0));
    trainer = scenario_add_trainer(game, TRAINER_RIVAL, AT(4, 0), DIRECTION_UP);
    scenario_wait(game, 3);
    assert_at(*trainer, 3, 3);
}
END_TEST

START_TEST(a_chaser_takes_the_cheapest_way_rather_than_the_shortest) {
    struct game *game = given_map(".::::.\n.%%%%.\n%####%\n", AT(0, 0));
    struct actor *rival = scenario_add_trainer(game, TRAINER_RIVAL, AT(5, 0), DIRECTION_UP);
    scenario_wait(game, 2);
    assert_at(*rival, 4, 2);
}
END_TEST

START_TEST(a_pacer_goes_straight_and_back_from_ground_or_trainer_while_a_sentry_stays) {
    struct game *game = given_map(BOX "G...#...\n", AT(0, 0));
    struct actor *pacer = scenario_add_trainer(game, TRAINER_PACER, AT(2, 2), DIRECTION_RIGHT);
    struct actor *sentry = scenario_add_trainer(game, TRAINER_SENTRY, AT(5, 2), DIRECTION_RIGHT);
    for (const char *x = "34321234"; *x; x++) {
        scenario_wait(game, 1);
        assert_at(*pacer, *x - '0', 2);
        assert_at(*sentry, 5, 2);
    }
}
END_TEST

/* Returns a bit for each terrain on which it has stood. */
static unsigned watch_roam(enum trainer_kind kind) {
    struct game *game = given_map(BOX "..#:::..\n..#:::..\n..#:::~~\n..#:::~~\n", AT(0, 0));
    struct actor *trainer = scenario_add_trainer(game, kind, AT(4, 3), DIRECTION_RIGHT);
    const struct place *place = &game->field.place;
    unsigned terrains = 0, headings = 0;
    for (int turn = 0; turn < 400; turn++) {
        struct actor before = *trainer;
        struct point ahead = point_step(before.at, before.heading);
        bool open = kind == TRAINER_WANDERER ? place_ground(place, ahead) == TERRAIN_TALL_GRASS
                                             : place_cost(place, MOVER_TRAINER, ahead) > 0;
        scenario_wait(game, 1);
        must(!open || trainer->heading == before.heading, "it turned in the open");
        terrains |= 1U << place_ground(place, trainer->at);
        headings |= 1U << trainer->heading;
    }
    ck_assert_uint_eq(headings, 0xff);
    return terrains;
}

START_TEST(a_wanderer_keeps_to_its_terrain_and_turns_only_at_the_edge) {
    ck_assert_uint_eq(watch_roam(TRAINER_WANDERER), 1U << TERRAIN_TALL_GRASS);
}
END_TEST

START_TEST(an_explorer_crosses_terrains_and_turns_only_at_an_obstacle) {
    ck_assert_uint_eq(watch_roam(TRAINER_EXPLORER),
                      1U << TERRAIN_TALL_GRASS | 1U << TERRAIN_ROAD | 1U << TERRAIN_CLEARING);
}
END_TEST

START_TEST(a_swimmer_roams_its_water_until_the_player_stands_beside_it) {
    struct game *game = given_map("..~~~=~~~~\n", AT(0, 0));
    struct actor *swimmer = scenario_add_trainer(game, TRAINER_SWIMMER, AT(9, 0), DIRECTION_LEFT);
    unsigned columns = 0;
    for (int turn = 0; turn < 200 || swimmer->at.x < 8; turn++) {
        scenario_wait(game, 1);
        columns |= 1U << swimmer->at.x;
    }
    ck_assert_uint_eq(columns, 0x3fc);
    scenario_play(game, "l");
    for (int x = 10; game->phase == PHASE_WALK; scenario_wait(game, 1)) {
        ck_assert_int_lt(swimmer->at.x, x);
        x = swimmer->at.x;
    }
    assert_at(*swimmer, 2, 0);
}
END_TEST

START_TEST(whoever_is_on_slower_ground_moves_less_often) {
    struct game *game = given_map(":%%%%%%%\n%%%%%%%%\n########\n::::::::\n", AT(0, 0));
    struct actor *quick = scenario_add_trainer(game, TRAINER_PACER, AT(0, 2), DIRECTION_RIGHT);
    struct actor *slow = scenario_add_trainer(game, TRAINER_PACER, AT(0, 3), DIRECTION_RIGHT);
    scenario_wait(game, 3);
    assert_at(*quick, 6, 2);
    assert_at(*slow, 3, 3);
}
END_TEST

START_TEST(the_player_moves_first_in_a_tie_and_being_adjacent_starts_no_battle) {
    struct game *game = given_map("......\n", AT(3, 0));
    struct actor *rival = scenario_add_trainer(game, TRAINER_RIVAL, AT(4, 0), DIRECTION_LEFT);
    scenario_play(game, "hhh");
    ck_assert_int_eq(game->phase, PHASE_WALK);
    scenario_wait(game, 1);
    ck_assert_int_eq(game->phase, PHASE_FACE_OFF);
    assert_at(*rival, 1, 0);
    assert_at(game->field.player, 0, 0);
}
END_TEST

START_TEST(stepping_at_a_trainer_starts_a_battle_whatever_the_ground_and_moves_nobody) {
    struct game *game = given_map("A.~\n", AT(1, 0));
    struct actor *hiker = scenario_add_trainer(game, TRAINER_HIKER, AT(0, 0), DIRECTION_UP);
    scenario_add_trainer(game, TRAINER_SWIMMER, AT(2, 0), DIRECTION_UP);
    for (int beaten = 1; beaten <= 2; beaten++) {
        scenario_play(game, beaten == 1 ? "h" : "l");
        ck_assert_int_eq(scenario_apply(game, COMMAND_REST), REFUSAL_NOT_NOW);
        ck_assert_int_eq(game_result(game), RESULT_UNDECIDED);
        ck_assert_int_eq(scenario_apply(game, COMMAND_GO_ON), REFUSAL_NONE);
        ck_assert_int_eq(classic_beaten_count(game), beaten);
    }
    assert_at(*hiker, 0, 0);
    assert_at(game->field.player, 1, 0);
    ck_assert_int_eq(game_result(game), RESULT_WON);
    ck_assert_int_eq(scenario_apply(game, COMMAND_REST), REFUSAL_NONE);
}
END_TEST

START_TEST(several_battles_in_a_turn_come_one_after_another_each_once) {
    struct game *game = given_map("...\n~:.\n...\n", AT(1, 1));
    scenario_add_trainer(game, TRAINER_SWIMMER, AT(0, 1), DIRECTION_UP);
    scenario_add_trainer(game, TRAINER_SENTRY, AT(1, 0), DIRECTION_DOWN);
    scenario_add_trainer(game, TRAINER_RIVAL, AT(2, 2), DIRECTION_UP);
    scenario_add_trainer(game, TRAINER_PACER, AT(2, 1), DIRECTION_LEFT);
    scenario_wait(game, 1);
    for (const char *index = "023"; *index; index++) {
        ck_assert_int_eq(scenario_apply(game, COMMAND_GO_ON), REFUSAL_NONE);
        ck_assert(actor_is_beaten(&game->field.actors[*index - '0']));
    }
    ck_assert_int_eq(game->phase, PHASE_WALK);
    ck_assert_int_eq(scenario_event_count(EVENT_TRAINER_BEATEN), 3);
}
END_TEST

START_TEST(a_beaten_trainer_never_battles_again_and_ambles_even_if_a_sentry) {
    for (enum trainer_kind kind = TRAINER_HIKER; kind <= TRAINER_SWIMMER; kind++) {
        struct game *game = given_map("======\n======\n", AT(0, 0));
        struct actor *trainer = scenario_add_trainer(game, kind, AT(1, 0), DIRECTION_LEFT);
        scenario_play(game, "l");
        scenario_apply(game, COMMAND_GO_ON);
        ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_TRAINER_IN_THE_WAY);
        ck_assert_int_eq(game->field.now, 0);
        unsigned columns = 0;
        for (int turn = 0; turn < 200; turn++) {
            scenario_wait(game, 1);
            columns |= 1U << trainer->at.x;
        }
        ck_assert_uint_eq(columns, 0x3c);
    }
}
END_TEST

START_TEST(a_beaten_crowd_on_a_one_cell_bridge_cannot_wall_the_player_in) {
    enum { LAST = 19 };
    struct game *game =
        given_map("~~~~~~~~~~~~~~~~~~~~\n====================\n~~~~~~~~~~~~~~~~~~~~\n", AT(0, 1));
    for (int x = 1; x <= 15; x++)
        scenario_add_trainer(game, (enum trainer_kind)(x % TRAINER_KINDS), AT(x, 1), DIRECTION_LEFT)
            ->motion = MOTION_GIVE_WAY;
    for (int turn = 0; turn < 2 * LAST && game->field.player.at.x < LAST; turn++)
        if (scenario_step(game, DIRECTION_RIGHT) != REFUSAL_NONE)
            scenario_wait(game, 1);
    assert_at(game->field.player, LAST, 1);
}
END_TEST

START_TEST(a_chaser_changes_places_with_the_beaten_trainers_that_plug_its_way) {
    struct game *game = given_map(".~~~~~\n", AT(0, 0));
    for (int x = 2; x < 5; x++)
        scenario_add_trainer(game, TRAINER_SWIMMER, AT(x, 0), DIRECTION_LEFT)->motion =
            MOTION_GIVE_WAY;
    struct actor *swimmer = scenario_add_trainer(game, TRAINER_SWIMMER, AT(5, 0), DIRECTION_LEFT);
    scenario_wait(game, 3);
    ck_assert_int_eq(game->phase, PHASE_FACE_OFF);
    assert_at(*swimmer, 1, 0);
}
END_TEST

START_TEST(a_trainer_who_starts_a_battle_does_not_walk_off_during_a_slow_step) {
    for (uint64_t dice = 0; dice < 50; dice++) {
        struct game *game = given_map(":..\n", AT(0, 0));
        game->field.rng.state = dice;
        struct actor *explorer =
            scenario_add_trainer(game, TRAINER_EXPLORER, AT(1, 0), DIRECTION_UP);
        scenario_wait(game, 1);
        must(game->phase == PHASE_WALK || explorer->at.x == 1, "it challenged and left");
    }
}
END_TEST

static void check_start(const struct field *field, int seed) {
    struct distances walk, swim;
    distances_start(&walk, &field->place, MOVER_PLAYER);
    distances_add_goal(&walk, field->player.at);
    distances_start(&swim, &field->place, MOVER_SWIMMER);
    for (int i = 0; i < GRID_CELLS; i++)
        if (distances_reach(&walk, grid_cell(i)))
            distances_add_goal(&swim, grid_cell(i));
    int kinds[TRAINER_KINDS] = {0};
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *trainer = &field->actors[i];
        kinds[trainer->kind]++;
        must(point_steps(trainer->at, field->player.at) > 1, "seed %d: too near", seed);
        must(distances_reach(trainer->kind == TRAINER_SWIMMER ? &swim : &walk, trainer->at),
             "seed %d: out of reach", seed);
    }
    must(field->actor_count < 2 || (kinds[TRAINER_HIKER] && kinds[TRAINER_RIVAL]),
         "seed %d: no hiker or no rival", seed);
    must(place_ground(&field->place, field->player.at) == TERRAIN_ROAD, "seed %d: off road", seed);
}

START_TEST(a_game_starts_on_a_road_with_a_hiker_a_rival_and_everyone_in_reach_but_not_near) {
    for (int seed = 0; seed < 3 * (TRAINERS_MAX + 1); seed++) {
        int count = seed % (TRAINERS_MAX + 1);
        struct game *game = given_setup(
            (struct setup){.mode = MODE_CLASSIC, .seed = (uint64_t)seed, .trainer_count = count});
        must(game->field.actor_count == count, "seed %d: too few trainers", seed);
        check_start(&game->field, seed);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("classic rules", each_terrain_costs_what_the_manual_says,
                 a_step_or_a_rest_takes_the_cost_of_the_cell_stood_on_after_it,
                 a_blocked_step_and_a_visit_to_a_building_take_no_time,
                 a_hiker_crosses_the_mountain_that_a_rival_goes_round,
                 a_chaser_takes_the_cheapest_way_rather_than_the_shortest,
                 a_pacer_goes_straight_and_back_from_ground_or_trainer_while_a_sentry_stays,
                 a_wanderer_keeps_to_its_terrain_and_turns_only_at_the_edge,
                 an_explorer_crosses_terrains_and_turns_only_at_an_obstacle,
                 a_swimmer_roams_its_water_until_the_player_stands_beside_it,
                 whoever_is_on_slower_ground_moves_less_often,
                 the_player_moves_first_in_a_tie_and_being_adjacent_starts_no_battle,
                 stepping_at_a_trainer_starts_a_battle_whatever_the_ground_and_moves_nobody,
                 several_battles_in_a_turn_come_one_after_another_each_once,
                 a_beaten_trainer_never_battles_again_and_ambles_even_if_a_sentry,
                 a_beaten_crowd_on_a_one_cell_bridge_cannot_wall_the_player_in,
                 a_chaser_changes_places_with_the_beaten_trainers_that_plug_its_way,
                 a_trainer_who_starts_a_battle_does_not_walk_off_during_a_slow_step,
                 a_game_starts_on_a_road_with_a_hiker_a_rival_and_everyone_in_reach_but_not_near);
}

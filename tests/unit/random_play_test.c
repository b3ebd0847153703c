/* random_play_test.c - what holds in classic and arcade whatever is pressed. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/snapshot.h"
#include "tests/support/scenario.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

enum { COMMANDS_PER_RELOAD = 97 };

/* Mostly one of the choices; now and then any kind, with any argument. */
static struct command any_command(const struct choices *choices, struct rng *rng) {
    struct choice choice = choices->list[rng_below(rng, choices->count)];
    if (rng_chance(rng, 1, 10))
        choice = (struct choice){(enum command_kind)rng_below(rng, COMMAND_KINDS), {9}};
    struct command command = {.kind = choice.kind};
    for (int i = 0; i < COMMAND_ARGUMENTS; i++)
        command.arguments[i] = rng_between(rng, 0, choice.highest[i]);
    return command;
}

static void check_map(const struct field *field) {
    bool taken[GRID_CELLS] = {false};
    for (int i = -1; i < field->actor_count; i++) {
        const struct actor *actor = i < 0 ? &field->player : &field->actors[i];
        must(place_ground(&field->place, actor->at) != TERRAIN_GATE, "someone is on a gate");
        must(place_cost(&field->place, actor->mover, actor->at), "someone is on barred ground");
        must(!taken[grid_index(actor->at)], "two share a cell");
        must(field_occupant(field, actor->at) == i, "the index of occupants is out of date");
        taken[grid_index(actor->at)] = true;
    }
    for (int i = 0; i < field->contact_count; i++) {
        const struct actor *opponent = &field->actors[field->contacts[i]];
        must(!actor_is_beaten(opponent) && point_steps(opponent->at, field->player.at) == 1,
             "a battle with someone beaten or far away");
    }
}

static void check_level(const struct level_state *state, const struct field *field) {
    for (int i = -1; i < field->actor_count; i++) {
        enum terrain ground =
            place_ground(&field->place, i < 0 ? field->player.at : field->actors[i].at);
        must(ground != TERRAIN_WALL && ground != TERRAIN_WATER, "someone is off the floor");
    }
    must(state->outcome != LEVEL_RUNNING || (state->energy > 0 && state->lives > 0),
         "the game goes on without energy or lives");
}

/* A twin gets only the accepted commands, and is now and then reloaded from its own bytes. */
static void play_at_random(struct game *game, int commands) {
    static struct game twin;
    twin = *game;
    struct rng rng = {game->setup.seed};
    struct bytes state = {0}, twin_state = {0};
    for (int i = 0; i < commands && game->phase != PHASE_OVER; i++) {
        struct choices choices = game_choices(game);
        must(choices.count > 0, "no command is legal");
        struct command command = any_command(&choices, &rng);
        static struct events events;
        enum refusal foretold = game_check(game, command);
        must(game_apply(game, command, &events) == foretold, "the check said otherwise");
        bool refused = foretold != REFUSAL_NONE;
        must(refused ? events.count == 0 : game_apply(&twin, command, NULL) == REFUSAL_NONE,
             "a refusal had events, or the twin refused");
        if (game->field.pace == FIELD_MAP)
            check_map(&game->field);
        else
            check_level(&game->level_state, &game->field);
        if (!refused && i % COMMANDS_PER_RELOAD)
            continue;
        state.length = twin_state.length = 0;
        snapshot_write_state(game, &state);
        snapshot_write_state(&twin, &twin_state);
        must(bytes_equal(&state, &twin_state), "a refusal or a reload changed the game");
        must(refused || snapshot_read_state(&twin, state.data, state.length, RULES_VERSION),
             "it does not reload");
    }
    bytes_free(&state);
    bytes_free(&twin_state);
}

START_TEST(in_classic_nobody_shares_a_cell_or_stands_on_a_gate_and_a_refusal_changes_nothing) {
    static const int counts[] = {2, 10, 40, TRAINERS_MAX};
    for (uint64_t seed = 0; seed < 60; seed++)
        play_at_random(given_setup((struct setup){
                           .mode = MODE_CLASSIC, .seed = seed, .trainer_count = counts[seed % 4]}),
                       500);
}
END_TEST

START_TEST(in_arcade_nobody_leaves_the_floor_and_a_refusal_changes_nothing) {
    for (int round = 0; round < 4 * 12; round++)
        play_at_random(given_setup(shipped_setup(round / 4, false, (uint64_t)round, round % 2)),
                       1500);
}
END_TEST

START_TEST(a_game_whose_clock_is_at_its_limit_plays_on_and_reloads) {
    for (int round = 0; round < 3; round++) {
        struct game *game =
            given_setup(round < 2 ? shipped_setup(0, false, 1, round)
                                  : (struct setup){.mode = MODE_CLASSIC, .trainer_count = 10});
        game->field.now = FIELD_LAST_MOMENT;
        play_at_random(game, 3 * COMMANDS_PER_RELOAD);
    }
}
END_TEST

/* The generator never lays these on a classic map, but a save may hold them. */
START_TEST(a_map_with_the_ground_of_other_places_plays_on_and_reloads) {
    static const enum terrain grounds[] = {TERRAIN_FLOOR, TERRAIN_ICE, TERRAIN_GYM, TERRAIN_LEAGUE};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        struct game *game = given_setup((struct setup){.mode = MODE_CLASSIC, .trainer_count = 40});
        for (int y = 0; y < GRID_HEIGHT; y++)
            for (int x = 0; x < GRID_WIDTH; x++)
                if (game->field.place.ground[y][x] == TERRAIN_CLEARING)
                    game->field.place.ground[y][x] = (uint8_t)grounds[i];
        play_at_random(game, 3 * COMMANDS_PER_RELOAD);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("random play",
                 in_classic_nobody_shares_a_cell_or_stands_on_a_gate_and_a_refusal_changes_nothing,
                 in_arcade_nobody_leaves_the_floor_and_a_refusal_changes_nothing,
                 a_game_whose_clock_is_at_its_limit_plays_on_and_reloads,
                 a_map_with_the_ground_of_other_places_plays_on_and_reloads);
}

/* gyms_test.c - the levels of gyms and landmarks as puzzles, in every variation. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/puzzle.h"
#include "field/props.h"
#include "game/adventure/dungeon_state.h"
#include "level/builtin.h"
#include "level/cave.h"
#include "level/mirror.h"
#include "tests/support/suite.h"

#include <string.h>

enum {
    ROLL_SEEDS = 40, /* enough to give every roll at a level's start */
    PUZZLE_STEPS_LEAST = 14,
    STEPS_MAX = 160,
    SHORTCUT_STEPS_MAX = 36,
    BLUNDERS = 3,
    BLUNDER_WALKS = 6,
    CAVES = 200,
};

typedef void (*variation_check)(const struct level_trial *start);

static void start_trial(struct level_trial *trial, const struct level *level, uint64_t seed) {
    struct level_entry entry = {.lives = level->lives, .turn_based = true, .rng = {seed}};
    level_state_start(&trial->state, &trial->field, level, entry, NULL);
}

static void check_each_roll(const struct level *level, variation_check check) {
    int rolls[ROLL_SEEDS][LEVEL_COUNTERS_MAX];
    for (int seed = 0; seed < ROLL_SEEDS; seed++) {
        struct level_trial trial;
        start_trial(&trial, level, (uint64_t)seed);
        memcpy(rolls[seed], trial.state.counters, sizeof rolls[seed]);
        int same = 0;
        while (memcmp(rolls[same], rolls[seed], sizeof rolls[seed]) != 0)
            same++;
        if (same == seed)
            check(&trial);
    }
}

static void check_each_variation(const char *family, variation_check check) {
    for (int i = 0; i < builtin_count(family) * MIRROR_WAYS; i++) {
        struct level *level = builtin_level(family, i / MIRROR_WAYS);
        ck_assert_msg(level, "level %d of %s has a fault", i / MIRROR_WAYS, family);
        mirror_level(level, i % MIRROR_WAYS);
        check_each_roll(level, check);
        level_free(level);
    }
}

static uint64_t trainers_of(const struct level_trial *trial) {
    return level_route_marks(trial->state.level, MARK_TRAINER);
}

/* Plays it out, enemies and all, and returns the moves that it took. */
static int play_through(struct level_trial trial, uint64_t shunned) {
    const struct level *level = trial.state.level;
    struct puzzle_plan plan = {0};
    int moves = 0;
    while (trial.state.outcome == LEVEL_RUNNING) {
        struct level_route route;
        if (plan.count == 0 || !level_route_find(&route, &trial, plan.cells[plan.count - 1],
                                                 shunned | level_route_triggers(&trial.state))) {
            ck_assert_msg(puzzle_solve(&trial, shunned, &plan), "%s has no way on from %d,%d",
                          level->name, trial.field.player.at.x, trial.field.player.at.y);
            continue;
        }
        ck_assert_msg(++moves <= STEPS_MAX, "%s takes too long", level->name);
        int move = level_route_dodge(&route, &trial);
        if (move == LEVEL_ROUTE_REST) {
            level_state_wait(&trial.state, &trial.field, NULL);
            continue;
        }
        plan.count -=
            point_equal(route.goal, place_slide_end(&trial.field.place, MOVER_PLAYER,
                                                    trial.field.player.at, (enum direction)move));
        level_state_step(&trial.state, &trial.field, (enum direction)move, NULL);
    }
    ck_assert_msg(trial.state.lives == level->lives, "%s cost a life", level->name);
    return moves;
}

static struct point exit_of(const struct level *level) {
    const char *glyphs = (const char *)level->glyphs;
    return grid_cell((int)((const char *)memchr(glyphs, GLYPH_EXIT, GRID_CELLS) - glyphs));
}

static void check_gym(const struct level_trial *start) {
    const struct level *level = start->state.level;
    if (strstr(level->default_name, "league"))
        return;
    int moves = play_through(*start, trainers_of(start));
    ck_assert_msg(moves >= PUZZLE_STEPS_LEAST, "%s takes only %d moves", level->name, moves);

    struct level_route route;
    uint64_t triggers = level_route_triggers(&start->state);
    ck_assert_msg(level_route_find(&route, start, exit_of(level), triggers),
                  "%s has no way round by its trainers", level->name);

    struct level_trial trial = *start;
    ck_assert_int_gt(level->marks[level_mark_index('X')].need_count, 0);
    props_set_open(&trial.state, &trial.field, level_mark_index('X'), true);
    level_route_find(&route, &trial, exit_of(level), triggers | trainers_of(start));
    ck_assert_msg(route.length <= SHORTCUT_STEPS_MAX, "%s has no shortcut", level->name);
}

START_TEST(a_gym_can_be_solved_or_fought_through_or_cut_short) {
    static const char *const types[] = {"gyms/rock-",    "gyms/water-", "gyms/electric-",
                                        "gyms/grass-",   "gyms/fire-",  "gyms/ice-",
                                        "gyms/psychic-", "gyms/ghost-"};
    for (int i = 0; i < COUNT_OF(types); i++)
        ck_assert_int_ge(builtin_count(types[i]), 2);
    check_each_variation("gyms/", check_gym);
}
END_TEST

/* The puzzles that are only a matter of dodging, or of where to tread, have no door to open. */
static void check_door_is_needed(const struct level_trial *start) {
    const struct level *level = start->state.level;
    uint64_t doors = level_route_marks(level, MARK_DOOR) & ~mark_bit(level_mark_index('X'));
    struct level_route route;
    ck_assert_msg(!doors || !level_route_find(&route, start, exit_of(level), trainers_of(start)),
                  "%s can be walked through", level->name);
}

START_TEST(no_door_of_a_gym_can_be_gone_round) {
    check_each_variation("gyms/", check_door_is_needed);
}
END_TEST

static void check_landmark(const struct level_trial *start) {
    const struct level *level = start->state.level;
    int stock = 0;
    for (int mark = 0; mark < LEVEL_MARKS; mark++)
        stock += mark_is_stock(level->marks[mark].kind) ? level->marks[mark].cell_count : 0;
    ck_assert_msg(stock > 0 && stock <= DUNGEON_STOCK_MAX, "%s stocks %d", level->name, stock);
    play_through(*start, 0);
}

START_TEST(any_team_can_cross_a_landmark) {
    ck_assert_int_ge(builtin_count("landmarks/"), 16);
    check_each_variation("landmarks/", check_landmark);
}
END_TEST

/* Walks to a few marks picked at random, whatever that sets off. */
static void blunder(struct level_trial *trial, struct rng *rng) {
    const struct place *place = &trial->field.place;
    for (int walks = 0, tries = 0; walks < BLUNDER_WALKS && tries < GRID_CELLS; tries++) {
        struct point cell = {rng_below(rng, place->width), 0};
        cell.y = rng_below(rng, place->height);
        struct level_route route;
        if (!(level_state_mark(&trial->state, cell) || place_is_slippery(place, cell)) ||
            !place_cost(place, MOVER_PLAYER, cell))
            continue;
        walks++;
        for (int step = 0; step < STEPS_MAX && !point_equal(trial->field.player.at, cell) &&
                           level_route_find(&route, trial, cell, 0);
             step++)
            level_state_step(&trial->state, &trial->field, level_route_step(&route, &trial->field),
                             NULL);
    }
}

static void check_no_dead_end(const struct level_trial *start) {
    struct rng rng = {(uint64_t)grid_index(start->field.player.at)};
    for (int i = 0; i < BLUNDERS; i++) {
        struct level_trial trial = *start;
        struct puzzle_plan plan;
        trial.field.actor_count = 0;
        blunder(&trial, &rng);
        ck_assert_msg(puzzle_solve(&trial, 0, &plan), "%s has a dead end at %d,%d",
                      trial.state.level->name, trial.field.player.at.x, trial.field.player.at.y);
    }
}

START_TEST(no_blunder_leaves_the_player_without_a_way_on) {
    check_each_variation("", check_no_dead_end);
}
END_TEST

START_TEST(a_generated_cave_has_a_way_past_its_trainer_and_a_way_past_its_creatures) {
    for (uint64_t seed = 0; seed < CAVES; seed++) {
        struct level *level = cave_generate(&(struct rng){seed});
        struct level_trial trial;
        struct level_route route;
        start_trial(&trial, level, seed);
        uint64_t creatures = level_route_marks(level, MARK_CREATURE);
        ck_assert(level_route_find(&route, &trial, exit_of(level), creatures));
        ck_assert(level_route_find(&route, &trial, exit_of(level), trainers_of(&trial)));
        ck_assert(
            !level_route_find(&route, &trial, exit_of(level), creatures | trainers_of(&trial)));
        level_free(level);
    }
}
END_TEST

static void travel_unharmed(struct level_trial *trial, struct point goal) {
    int energy = trial->state.energy;
    for (int moves = 0; !point_equal(trial->field.player.at, goal); moves++) {
        struct level_route route;
        ck_assert(level_route_find_wide(&route, trial, goal, trainers_of(trial)));
        int move = level_route_dodge_far(&route, trial);
        if (move == LEVEL_ROUTE_REST)
            level_state_wait(&trial->state, &trial->field, NULL);
        else
            level_state_step(&trial->state, &trial->field, (enum direction)move, NULL);
        ck_assert_int_eq(trial->state.energy, energy);
        ck_assert_int_lt(moves, STEPS_MAX);
    }
}

static void check_travel_in_quarry(const struct level_trial *start) {
    enum { RESTS_MAX = 40, RESTS_APART = 7 };
    if (strcmp(start->state.level->name, "The Quarry") != 0)
        return;
    for (int rests = 0; rests < RESTS_MAX; rests += RESTS_APART) {
        struct level_trial trial = *start;
        for (int i = 0; i < rests; i++)
            level_state_wait(&trial.state, &trial.field, NULL);
        for (int i = 0; i < GRID_CELLS; i++) {
            const struct mark *mark = level_state_mark(&start->state, grid_cell(i));
            if (mark && mark->kind == MARK_PLATE)
                travel_unharmed(&trial, grid_cell(i));
        }
        travel_unharmed(&trial, exit_of(trial.state.level));
    }
}

START_TEST(travel_dodges_the_boulders_of_the_quarry) {
    check_each_variation("gyms/rock-", check_travel_in_quarry);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("gyms", a_gym_can_be_solved_or_fought_through_or_cut_short,
                 no_door_of_a_gym_can_be_gone_round, any_team_can_cross_a_landmark,
                 no_blunder_leaves_the_player_without_a_way_on,
                 a_generated_cave_has_a_way_past_its_trainer_and_a_way_past_its_creatures,
                 travel_dodges_the_boulders_of_the_quarry);
}

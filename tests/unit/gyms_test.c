/* gyms_test.c - each gym as a puzzle, by a search of every position that it can be in. */
#include "base/memory.h"
#include "bot/bot.h"
#include "game/level_play.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"

enum {
    POSITIONS_MAX = 2000,
    BLOCKED = -1,
    EXIT = -2,
    NO_RULE = -1,
    DIRECT_STEPS_LEAST = 12, /* a whole slide is one */
    DIRECT_STEPS_MAX = 150,
    SEEDS = 3,
};

struct position {
    struct level_state level_state;
    struct field field;
    int steps;
    int next[DIRECTION_COUNT]; /* another position, BLOCKED or EXIT */
    bool has_way_out;
};

struct maze {
    int count;
    int fewest_steps; /* 0 if there is no way out */
    struct position *positions[POSITIONS_MAX];
};

/* Dots and the clock make no difference to where the player can go. */
static bool are_alike(const struct position *a, const struct position *b) {
    if (!point_equal(a->field.player.at, b->field.player.at) ||
        a->level_state.open_doors != b->level_state.open_doors)
        return false;
    for (int i = 0; i < GRID_CELLS; i++) {
        int mark = level_mark_index(level_state_glyph(&a->level_state, grid_cell(i)));
        int other = level_mark_index(level_state_glyph(&b->level_state, grid_cell(i)));
        if (mark != other)
            return false;
    }
    return true;
}

static int find_or_add(struct maze *maze, const struct position *position) {
    for (int i = 0; i < maze->count; i++)
        if (are_alike(maze->positions[i], position))
            return i;
    ck_assert_int_lt(maze->count, POSITIONS_MAX);
    maze->positions[maze->count] = memory_zeroed(1, sizeof *position);
    *maze->positions[maze->count] = *position;
    return maze->count++;
}

static int try_step(struct maze *maze, const struct position *from, enum direction way) {
    if (!place_can_step(&from->field.place, MOVER_PLAYER, from->field.player.at, way))
        return BLOCKED;
    struct position to = *from;
    to.steps++;
    level_state_step(&to.level_state, &to.field, way, NULL);
    if (to.level_state.outcome != LEVEL_CLEARED)
        return find_or_add(maze, &to);
    if (maze->fewest_steps == 0)
        maze->fewest_steps = to.steps;
    return EXIT;
}

/* Breadth first, with the enemies gone, and one rule perhaps out of action. */
static void explore(struct maze *maze, const struct level *level, int idle_rule) {
    struct position start = {0};
    level_state_start(&start.level_state, &start.field, level, (struct level_entry){.lives = 1},
                      NULL);
    start.field.actor_count = 0;
    if (idle_rule != NO_RULE)
        start.level_state.spent[idle_rule] = true;
    *maze = (struct maze){0};
    find_or_add(maze, &start);
    for (int i = 0; i < maze->count; i++)
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
            maze->positions[i]->next[way] = try_step(maze, maze->positions[i], way);
}

static void maze_free(struct maze *maze) {
    for (int i = 0; i < maze->count; i++)
        free(maze->positions[i]);
}

static void mark_ways_out(struct maze *maze) {
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int i = maze->count - 1; i >= 0; i--) {
            struct position *position = maze->positions[i];
            for (int way = 0; way < DIRECTION_COUNT && !position->has_way_out; way++) {
                int next = position->next[way];
                position->has_way_out =
                    next == EXIT || (next >= 0 && maze->positions[next]->has_way_out);
                spreading |= position->has_way_out;
            }
        }
    }
}

START_TEST(a_gym_has_a_short_way_through_and_no_dead_end) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    for (int site = 0; site < SITE_COUNT; site++) {
        const struct level *level = game->setup.levels[site];
        struct maze maze;
        explore(&maze, level, NO_RULE);
        ck_assert_msg(maze.fewest_steps >= (site == SITE_LEAGUE ? 1 : DIRECT_STEPS_LEAST) &&
                          maze.fewest_steps <= DIRECT_STEPS_MAX,
                      "%s takes %d steps", level->name, maze.fewest_steps);
        mark_ways_out(&maze);
        for (int i = 0; i < maze.count; i++) {
            struct point at = maze.positions[i]->field.player.at;
            ck_assert_msg(maze.positions[i]->has_way_out, "%s has a dead end at %d,%d", level->name,
                          at.x, at.y);
        }
        maze_free(&maze);
    }
    expedition_free(game);
}
END_TEST

static bool opens_a_door(const struct level *level, const struct rule *rule) {
    bool opens = false;
    for (int i = 0; i < rule->action_count; i++) {
        enum deed deed = level->actions[rule->first_action + i].kind;
        opens |= deed == DO_OPEN || deed == DO_TOGGLE;
    }
    return opens && rule->trigger == TRIGGER_TOUCH;
}

START_TEST(no_door_of_a_gym_can_be_gone_round) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    int doors = 0;
    for (int site = 0; site < SITE_COUNT; site++) {
        const struct level *level = game->setup.levels[site];
        for (int rule = 0; rule < level->rule_count; rule++) {
            if (!opens_a_door(level, &level->rules[rule]))
                continue;
            struct maze maze;
            explore(&maze, level, rule);
            ck_assert_msg(maze.fewest_steps == 0, "%s can do without rule %d", level->name,
                          rule + 1);
            maze_free(&maze);
            doors++;
        }
    }
    ck_assert_int_gt(doors, 0);
    expedition_free(game);
}
END_TEST

START_TEST(a_careful_player_crosses_each_gym_without_losing_a_life) {
    for (int run = 0; run < SEEDS * SITE_COUNT; run++) {
        struct game *game = expedition_start((uint64_t)run, DIFFICULTY_CASUAL);
        const struct level *level = game->setup.levels[run % SITE_COUNT];
        game->adventure.door = game->field.player.at;
        level_play_start(game, run % SITE_COUNT, 0, level->lives, NULL);
        struct bot bot;
        bot_start(&bot, (uint64_t)run);
        for (int moves = 0; game->phase == PHASE_LEVEL; moves++) {
            ck_assert_msg(moves < 2 * DIRECT_STEPS_MAX, "lost in %s", level->name);
            ck_assert_int_eq(game_apply(game, bot_choose(&bot, game), NULL), REFUSAL_NONE);
        }
        ck_assert_msg(game->level_state.lives == level->lives, "%s cost a life", level->name);
        expedition_free(game);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("gyms", a_gym_has_a_short_way_through_and_no_dead_end,
                 no_door_of_a_gym_can_be_gone_round,
                 a_careful_player_crosses_each_gym_without_losing_a_life);
}

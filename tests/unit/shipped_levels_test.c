/* shipped_levels_test.c - what the shipped levels are held to. That they can be won is bot_test's.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/route.h"
#include "level/builtin.h"
#include "level/cave.h"
#include "tests/support/scenario.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "text/display.h"

#include <string.h>

/* The second leaves a translation room to fit in 80 columns. */
enum { FEWEST_KEYS_TO_AN_EXIT = 25, MESSAGE_COLUMNS_MAX = 62 };

START_TEST(the_first_level_is_an_open_field_with_three_dots_and_two_bouncers) {
    struct game *game = given_setup(shipped_setup(0, true, 0, false));
    for (int i = 0; i < GRID_CELLS; i++)
        must(place_ground(&game->field.place, grid_cell(i)) == TERRAIN_FLOOR, "cell %d", i);
    ck_assert_int_eq(game->level_state.dots_left, 3);
    ck_assert_int_eq(game->field.actor_count, 2);
    unsigned edges_met = 0;
    for (int tick = 0; tick < 20 * FIELD_TICKS_PER_SECOND; tick++) {
        scenario_wait(game, 1);
        for (int i = 0; i < 2; i++) {
            int x = game->field.actors[i].at.x;
            edges_met |= (x == 0 ? 1U : x == GRID_WIDTH - 1 ? 2U : 0U) << 2 * i;
        }
    }
    ck_assert_uint_eq(edges_met, 0xf);
}
END_TEST

START_TEST(between_them_they_use_every_glyph_mark_motion_trigger_and_action) {
    static const char glyphs[] = " #%@.*>=~";
    unsigned drawn = 0, kinds = 0, motions = 0, triggers = 0, deeds = 0, goals = 0, paces = 0;
    struct level_folder levels = shipped_folder("levels");
    for (int n = 0; n < levels.count; n++) {
        const struct level *level = levels.list[n].level;
        goals |= 1U << level->goal;
        paces |= 1U << level->pace;
        for (int i = 0; glyphs[i]; i++)
            drawn |= memchr(level->glyphs, glyphs[i], GRID_CELLS) ? 1U << i : 0;
        for (const struct mark *mark = level->marks; mark < level->marks + LEVEL_MARKS; mark++) {
            kinds |= mark->cell_count ? 1U << mark->kind : 0;
            motions |= mark->cell_count && mark->kind == MARK_ENEMY ? 1U << mark->motion : 0;
        }
        for (int i = 0; i < level->rule_count; i++)
            triggers |= 1U << level->rules[i].trigger;
        for (int i = 0; i < level->action_count; i++)
            deeds |= 1U << level->actions[i].kind;
    }
    level_folder_free(&levels);
    ck_assert_uint_eq(drawn, (1U << strlen(glyphs)) - 1);
    ck_assert_uint_eq(kinds, (2U << MARK_SPOT) - 1);
    ck_assert_uint_eq(motions, (2U << MOTION_STILL) - 1);
    ck_assert_uint_eq(triggers, (2U << TRIGGER_EVERY) - 1);
    ck_assert_uint_eq(deeds, (2U << DO_LOSE) - 1);
    ck_assert_uint_eq(goals, (2U << GOAL_BOTH) - 1);
    ck_assert_uint_eq(paces, (2U << PACE_TURNS) - 1);
}
END_TEST

/* Where a step ends, after any slide and any teleport. */
static struct point landing(const struct level *level, const struct place *place, struct point from,
                            enum direction way) {
    if (!place_can_step(place, MOVER_PLAYER, from, way))
        return from;
    struct point at = place_slide_end(place, MOVER_PLAYER, from, way);
    int mark = level_mark_index(level->glyphs[at.y][at.x]);
    for (int i = 0; i < level->rule_count; i++) {
        const struct rule *rule = &level->rules[i];
        const struct level_action *action = &level->actions[rule->first_action];
        if (rule->trigger == TRIGGER_TOUCH && rule->mark == mark && action->kind == DO_TELEPORT)
            return level->marks[action->mark].first;
    }
    return at;
}

/* For each cell, 1 more than the fewest keys from `start`, or 0 if there is no way. */
static void count_keys(const struct level *level, const struct place *place, struct point start,
                       int keys[GRID_CELLS]) {
    struct point queue[GRID_CELLS] = {start};
    memset(keys, 0, GRID_CELLS * sizeof *keys);
    keys[grid_index(start)] = 1;
    for (int i = 0, count = 1; i < count; i++) {
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
            struct point to = landing(level, place, queue[i], way);
            if (!keys[grid_index(to)]) {
                keys[grid_index(to)] = keys[grid_index(queue[i])] + 1;
                queue[count++] = to;
            }
        }
    }
}

static void check_no_dead_end(const struct level *level) {
    struct place place = route_with_doors_open(level->place);
    int outward[GRID_CELLS], back[GRID_CELLS];
    count_keys(level, &place, level->start, outward);
    bool left_floor = true;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        char glyph = level->glyphs[cell.y][cell.x];
        must(outward[i] || (glyph != GLYPH_DOT && glyph != GLYPH_BONUS),
             "%s: the dot at %d,%d is out of reach", level->name, cell.x, cell.y);
        /* One cell answers for a run of floor. */
        bool floor = outward[i] && place_ground(&place, cell) == TERRAIN_FLOOR;
        if (outward[i] && (left_floor || !floor)) {
            count_keys(level, &place, cell, back);
            must(back[grid_index(level->start)], "%s: no way back from %d,%d", level->name, cell.x,
                 cell.y);
        }
        left_floor = !floor;
    }
}

START_TEST(every_dot_is_in_reach_and_no_slide_or_teleport_is_a_dead_end) {
    struct level_folder levels = shipped_folder("levels");
    for (int i = 0; i < levels.count; i++)
        check_no_dead_end(levels.list[i].level);
    level_folder_free(&levels);
}
END_TEST

START_TEST(no_open_exit_is_a_short_walk_and_no_dots_cut_a_timed_level_short) {
    struct level_folder levels = shipped_folder("levels");
    for (int n = 0; n < levels.count; n++) {
        const struct level *level = levels.list[n].level;
        const struct game *game = given_setup(shipped_setup(n, true, 0, false));
        int keys[GRID_CELLS];
        count_keys(level, &game->field.place, level->start, keys);
        for (int i = 0; i < GRID_CELLS && level_state_exit_is_open(&game->level_state); i++)
            must(level_state_glyph(&game->level_state, grid_cell(i)) != GLYPH_EXIT || !keys[i] ||
                     keys[i] > FEWEST_KEYS_TO_AN_EXIT,
                 "%s: %d keys to the exit", level->name, keys[i] - 1);
        for (int i = 0; i < level->action_count; i++)
            must(level->actions[i].kind != DO_WIN || level->goal != GOAL_DOTS, "%s", level->name);
    }
    level_folder_free(&levels);
}
END_TEST

START_TEST(a_player_who_stops_to_read_the_first_message_is_not_hurt) {
    struct level_folder levels = shipped_folder("levels");
    for (int n = 0; n < levels.count; n++) {
        struct game *game = given_setup(shipped_setup(n, true, 0, false));
        scenario_wait(game, 5 * FIELD_TICKS_PER_SECOND);
        must(scenario_event_count(EVENT_HIT) == 0, "%s", levels.list[n].path);
    }
    level_folder_free(&levels);
}
END_TEST

static const char *const listed[] = {
#include "data/levels/texts.def"
};

static void tick_off(const char *text, bool used[]) {
    int i = 0;
    while (i < COUNT_OF(listed) && strcmp(listed[i], text) != 0)
        i++;
    must(i < COUNT_OF(listed), "texts.def lacks \"%s\"", text);
    used[i] = true;
}

static void tick_off_level(const struct level *level, bool is_arcade, bool used[]) {
    tick_off(level->name, used);
    for (int i = 0; i < LEVEL_MARKS; i++) {
        const struct mark *mark = &level->marks[i];
        must(is_arcade || mark->kind != MARK_ITEM || mark->name, "%s has a nameless item",
             level->name);
        if (mark->name)
            tick_off(mark->name, used);
    }
    for (int i = 0; i < level->gauge_count; i++)
        tick_off(level->gauges[i].label, used);
    for (int i = 0; i < level->action_count; i++) {
        const char *text = level->actions[i].text;
        if (level->actions[i].kind != DO_SAY)
            continue;
        tick_off(text, used);
        must(!is_arcade || display_columns(text) <= MESSAGE_COLUMNS_MAX, "too long: %s", text);
    }
}

START_TEST(the_catalogue_gets_exactly_their_texts_and_those_of_the_gyms) {
    bool used[COUNT_OF(listed)] = {false};
    struct level_folder levels = shipped_folder("levels");
    for (int n = 0; n < levels.count; n++)
        tick_off_level(levels.list[n].level, true, used);
    level_folder_free(&levels);
    for (int n = 0; n <= builtin_count(""); n++) {
        struct level *level =
            n < builtin_count("") ? builtin_level("", n) : cave_generate(&(struct rng){0});
        tick_off_level(level, false, used);
        level_free(level);
    }
    for (int i = 0; i < COUNT_OF(listed); i++)
        must(used[i], "no level has \"%s\"", listed[i]);
}
END_TEST

/* With all the lives that earlier levels could have given. */
START_TEST(no_level_is_won_by_standing_still) {
    enum { SECONDS = 120, SEEDS = 5 };
    struct level_folder levels = shipped_folder("levels");
    for (int n = 0; n < levels.count; n++) {
        for (int round = 0; round < 2 * SEEDS; round++) {
            struct game *game = given_setup(shipped_setup(n, true, (uint64_t)round / 2, round % 2));
            game->level_state.lives = LEVEL_EARNED_LIVES_MAX;
            int waits = SECONDS * (game_is_in_real_time(game) ? FIELD_TICKS_PER_SECOND : 1);
            for (; waits > 0 && game_result(game) == RESULT_UNDECIDED; waits--)
                scenario_wait(game, 1);
            must(game_result(game) != RESULT_WON, "%s, round %d", levels.list[n].path, round);
        }
    }
    level_folder_free(&levels);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("shipped levels",
                 the_first_level_is_an_open_field_with_three_dots_and_two_bouncers,
                 between_them_they_use_every_glyph_mark_motion_trigger_and_action,
                 every_dot_is_in_reach_and_no_slide_or_teleport_is_a_dead_end,
                 no_open_exit_is_a_short_walk_and_no_dots_cut_a_timed_level_short,
                 a_player_who_stops_to_read_the_first_message_is_not_hurt,
                 the_catalogue_gets_exactly_their_texts_and_those_of_the_gyms,
                 no_level_is_won_by_standing_still);
}

/* classic_pty.c - playing a classic game by looking at its screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"

#include <stdio.h>

enum { MAP_FIRST_ROW = 1, TURNS_MAX = 2000 };

struct pty *classic_start(int seed, int trainers) {
    char seed_option[32], trainers_option[32];
    snprintf(seed_option, sizeof seed_option, "--seed=%d", seed);
    snprintf(trainers_option, sizeof trainers_option, "--numtrainers=%d", trainers);
    return PTY_START("--mode=classic", seed_option, trainers_option);
}

bool classic_shows_map(const struct pty *pty) {
    if (pty->screen->rows < MAP_FIRST_ROW + GRID_HEIGHT)
        return false;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        const char *line = pty->screen->lines[MAP_FIRST_ROW + y];
        if (strspn(line, "%^#.:~MC@" TRAINER_GLYPHS) != GRID_WIDTH || line[GRID_WIDTH])
            return false;
    }
    return true;
}

struct shown_map classic_map(const struct pty *pty) {
    ck_assert_msg(classic_shows_map(pty), "no map in:\n%.3000s", pty->screen->text);
    struct shown_map map;
    for (int y = 0; y < GRID_HEIGHT; y++)
        memcpy(map.rows[y], pty->screen->lines[MAP_FIRST_ROW + y], sizeof map.rows[y]);
    return map;
}

struct point classic_player(const struct pty *pty) {
    classic_map(pty);
    struct point at = pty_find(pty, "@", MAP_FIRST_ROW);
    return (struct point){at.x, at.y - MAP_FIRST_ROW};
}

struct screen_cell classic_cell(const struct pty *pty, struct point at) {
    return pty_cell(pty, (struct point){at.x, at.y + MAP_FIRST_ROW});
}

void classic_assert_map(const struct pty *pty, const struct shown_map *expected) {
    struct shown_map map = classic_map(pty);
    for (int y = 0; y < GRID_HEIGHT; y++)
        ck_assert_str_eq(map.rows[y], expected->rows[y]);
}

void classic_assert_player(const struct pty *pty, struct point expected) {
    ck_assert_msg(point_equal(classic_player(pty), expected),
                  "the player is not at %d,%d:\n%.3000s", expected.x, expected.y,
                  pty->screen->text);
}

void classic_assert_step(struct pty *pty, const char *keys, enum direction direction) {
    struct point from = classic_player(pty);
    pty_type(pty, keys);
    classic_assert_player(pty, point_step(from, direction));
}

void classic_step(struct pty *pty, enum direction direction) {
    pty_type(pty, (char[]){STEP_KEYS[direction], '\0'});
}

static bool is_walkable(const struct shown_map *map, struct point at) {
    bool inside = at.x > 0 && at.x < GRID_WIDTH - 1 && at.y > 0 && at.y < GRID_HEIGHT - 1;
    return inside && strchr("#.:MC", map->rows[at.y][at.x]);
}

/* Whether the player is beside one of `glyphs`; *way is towards the nearest in either case. */
static bool find_way(const struct pty *pty, const char *glyphs, enum direction *way) {
    struct shown_map map = classic_map(pty);
    struct {
        struct point at;
        enum direction first_step;
    } queue[GRID_CELLS] = {{classic_player(pty), DIRECTION_UP}};
    for (int next = 0, count = 1; next < count; next++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            enum direction direction = direction_straight_first(i);
            struct point to = point_step(queue[next].at, direction);
            *way = next == 0 ? direction : queue[next].first_step;
            if (strchr(glyphs, map.rows[to.y][to.x]))
                return next == 0;
            if (is_walkable(&map, to)) {
                map.rows[to.y][to.x] = '@';
                queue[count].at = to;
                queue[count++].first_step = *way;
            }
        }
    }
    ck_abort_msg("no way to any of '%s' in:\n%.3000s", glyphs, pty->screen->text);
    abort();
}

enum direction classic_approach(struct pty *pty, const char *glyphs) {
    enum direction way = DIRECTION_UP;
    for (int turn = 0; !find_way(pty, glyphs, &way); turn++) {
        ck_assert_int_lt(turn, TURNS_MAX);
        classic_step(pty, way);
    }
    return way;
}

void classic_await_battle(struct pty *pty) {
    for (int turn = 0; classic_shows_map(pty); turn++) {
        ck_assert_int_lt(turn, TURNS_MAX);
        pty_type(pty, ".");
    }
}

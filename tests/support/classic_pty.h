/* classic_pty.h - playing a classic game by looking at its screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_CLASSIC_PTY_H
#define POKEROGUEC_TESTS_SUPPORT_CLASSIC_PTY_H
#include "tests/support/pty.h"

#define TRAINER_GLYPHS "hrpwsem"
/* The default keys, by enum direction. */
#define STEP_KEYS "kulnjbhy"
/* The arguments of a game with nobody else in it. */
#define ALONE WORDS("--mode=classic", "--seed=1", "--numtrainers=0")

/* Rows 1 to 21 of the screen. Points on it are the map's, one row above the screen's. */
struct shown_map {
    char rows[GRID_HEIGHT][GRID_WIDTH + 1];
};

struct pty *classic_start(int seed, int trainers);

/* Whether the map is on the screen, with nothing over it. */
bool classic_shows_map(const struct pty *pty);
/* These fail the test if it is not. */
struct shown_map classic_map(const struct pty *pty);
struct point classic_player(const struct pty *pty);
struct screen_cell classic_cell(const struct pty *pty, struct point at);
void classic_assert_map(const struct pty *pty, const struct shown_map *expected);
void classic_assert_player(const struct pty *pty, struct point expected);

/* Types `keys`, which must move the player one cell that way. */
void classic_assert_step(struct pty *pty, const char *keys, enum direction direction);
/* Walks by the shortest way until beside one of `glyphs`, and returns where that lies. */
enum direction classic_approach(struct pty *pty, const char *glyphs);
void classic_step(struct pty *pty, enum direction direction);
/* Rests until someone comes and starts a battle. */
void classic_await_battle(struct pty *pty);

#endif

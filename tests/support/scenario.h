/* scenario.h - small games set up from a picture, and played with the default keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_SCENARIO_H
#define POKEROGUEC_TESTS_SUPPORT_SCENARIO_H
#include "field/trainers.h"
#include "game/game.h"

#include <check.h>

/* ck_assert_msg for inner loops, where its note to the runner on each success would take minutes.
 */
#define must(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

#define assert_at(actor, column, row)                                                              \
    ck_assert_msg((actor).at.x == (column) && (actor).at.y == (row), "at %d,%d", (actor).at.x,     \
                  (actor).at.y)

/* Each of these returns the same game, started afresh; the test never frees it. */
struct game *given_setup(struct setup setup);
struct game *given_level(const char *text);
struct game *given_level_in_turns(const char *text);
/* A classic map with no trainers. The picture has a newline after each row, and the terrain's own
 * glyphs, but for A (mountain), = (bridge) and G (gate). */
struct game *given_map(const char *picture, struct point player);

struct level *scenario_level(const char *text);
struct actor *scenario_add_trainer(struct game *game, enum trainer_kind kind, struct point at,
                                   enum direction heading);

enum refusal scenario_apply(struct game *game, enum command_kind kind);
enum refusal scenario_step(struct game *game, enum direction direction);
/* Plays hjklyubn as steps and . as a rest, none of which may be refused. In real time each key
 * takes a tick. */
void scenario_play(struct game *game, const char *keys);
/* Rests or ticks that many times. */
void scenario_wait(struct game *game, int times);
/* How many events of that kind the game has had. */
int scenario_event_count(int kind);

#endif

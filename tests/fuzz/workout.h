/* workout.h - what any game that a reader has accepted must stand. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_FUZZ_WORKOUT_H
#define POKEROGUEC_TESTS_FUZZ_WORKOUT_H
#include "game/game.h"

void workout_narrate(const struct game *game, const struct events *events);
/* Plays on, at random and by the bot, and requires that the game can then be saved and loaded. */
void workout_play(struct game *game, int commands);

#endif

/* level_play.h - the player's moves in a level, in any mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_LEVEL_PLAY_H
#define POKEROGUEC_GAME_LEVEL_PLAY_H
#include "game/game.h"

/* Starts one of the setup's levels, and enters PHASE_LEVEL. */
void level_play_start(struct game *game, int level_index, int score, int lives,
                      struct events *events);
void level_play_list_choices(const struct game *game, struct choices *out);
/* What lets time pass: a tick in real time, else a rest. */
static inline enum command_kind level_play_wait_kind(const struct game *game) {
    return game_is_in_real_time(game) ? COMMAND_TICK : COMMAND_REST;
}
enum refusal level_play_check(const struct game *game, struct command command);
/* A step, a rest or a tick. The mode decides what follows from the level's outcome. */
void level_play_apply(struct game *game, struct command command, struct events *events);
/* Whether a turn-based run should end here. */
bool level_play_is_worth_a_look(const struct game *game);
void level_play_codec(struct codec *codec, struct game *game);

#endif

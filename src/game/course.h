/* course.h - the player's moves in a level, in any mode. */
#ifndef POKEROGUEC_GAME_COURSE_H
#define POKEROGUEC_GAME_COURSE_H
#include "game/game.h"

/* Starts one of the setup's levels, and enters PHASE_LEVEL. */
void course_start(struct game *game, int level_index, int score, int lives, struct events *events);
void course_list_choices(const struct game *game, struct choices *out);
/* A step, a rest or a tick. The mode decides what follows from the stage's outcome. */
enum refusal course_apply(struct game *game, struct command command, struct events *events);
/* Whether a turn-based run should end here. */
bool course_is_worth_a_look(const struct game *game);
void course_codec(struct codec *codec, struct game *game);

#endif

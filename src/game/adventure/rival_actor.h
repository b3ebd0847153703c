/* rival_actor.h - the rival on the player's map, as one of the field's actors. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RIVAL_ACTOR_H
#define POKEROGUEC_GAME_ADVENTURE_RIVAL_ACTOR_H
#include "game/game.h"

/* FIELD_NOBODY while the rival is out of sight. */
int rival_actor_find(const struct game *game);
/* Who the player would face on meeting that actor, who is no thing. */
struct opponent rival_actor_opponent(const struct game *game, int actor);

/* Whether the rival has come to the spot of the task, which for moving on is the gate on that
 * side. If not, and if `walks`, the rival takes a step there. The actor must exist. */
bool rival_actor_walk(struct game *game, enum direction side, bool walks);
/* Adds or removes the actor as the two come and go, and sets whether it wants a battle. Returns
 * whether it has just come into sight. */
bool rival_actor_update(struct game *game);

#endif

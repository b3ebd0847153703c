/* combat.h - a battle as part of an adventure, from the challenge to the last order. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_COMBAT_H
#define POKEROGUEC_GAME_ADVENTURE_COMBAT_H
#include "game/adventure/recruiting.h"
#include "game/game_battle.h"

void combat_begin(struct game *game, struct opponent opponent, const struct lineup *foes,
                  struct events *events);
/* With the field's first contact, who is no thing. */
void combat_meet(struct game *game, struct events *events);
/* With a leader or a member of the League. */
void combat_challenge(struct game *game, struct opponent opponent, struct events *events);

struct game_battle combat_battle(const struct game *game);
void combat_change_luck(struct game *game, struct rng *rng);

/* Whether a wild creature of this map could be caught and kept, given a ball. */
enum refusal combat_check_catch(const struct game *game, int species);
/* Whether COMMAND_FIGHT, SWITCH, FLEE or USE would be accepted in this battle. */
enum refusal combat_check(const struct game *game, struct command command);
/* Plays on until the player has something to decide: a move of several turns needs no orders. */
void combat_order(struct game *game, struct command command, struct events *events);

#endif

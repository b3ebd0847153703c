/* walk.h - the player's moves on a generated map, in any mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_WALK_H
#define POKEROGUEC_GAME_WALK_H
#include "field/field.h"
#include "game/command.h"

enum refusal walk_check_step(const struct field *field, enum mover mover, enum direction direction);
/* A step at an unbeaten trainer makes a contact, and moves nobody. */
void walk_step(struct field *field, enum direction direction);
void walk_rest(struct field *field);

bool walk_is_on_building(const struct field *field);
/* Whether a run should end, now that it has come from that cell. */
bool walk_is_worth_a_look(const struct field *field, struct point from);
/* A random cell of dry road. */
struct point walk_pick_start(const struct place *place, struct rng *rng);

#endif

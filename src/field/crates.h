/* crates.h - pushing a level's crates. Where one stands, the ground is TERRAIN_CRATE. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_CRATES_H
#define POKEROGUEC_FIELD_CRATES_H
#include "field/level_state.h"

/* Whether the player's step that way would move one. */
bool crates_can_push(const struct level_state *state, const struct field *field,
                     enum direction direction);
/* Moves that one, and returns where it comes to rest. */
struct point crates_push(struct level_state *state, struct field *field, enum direction direction);

#endif

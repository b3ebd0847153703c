/* props.h - putting a level's enemies, doors and other marks in their places. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_PROPS_H
#define POKEROGUEC_FIELD_PROPS_H
#include "field/level_state.h"

/* Fills a new level state and field from the level. */
void props_lay_out(struct level_state *state, struct field *field);
/* Sends everyone back to their start, with the player safe and at full energy. */
void props_regroup(struct level_state *state, struct field *field);
void props_keep_player_safe(struct level_state *state, const struct field *field);

void props_set_present(struct level_state *state, struct field *field, int mark, bool present);
void props_set_open(struct level_state *state, struct field *field, int mark, bool open);
void props_set_speed(struct field *field, int mark, int speed);

/* What the ground of a cell would be with no crate on it. */
enum terrain props_ground_below(const struct level_state *state, struct point cell);
/* After a door or a crate there has changed. */
void props_update_ground(const struct level_state *state, struct field *field, struct point cell);

#endif

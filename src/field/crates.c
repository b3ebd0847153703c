/* crates.c - pushing a level's crates. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/crates.h"

#include "field/props.h"

static bool holds_enemy(const struct field *field, struct point cell) {
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent && point_equal(field->actors[i].at, cell))
            return true;
    return false;
}

/* A crate hides nothing that the player needs to reach. */
static bool has_room(const struct level_state *state, const struct field *field,
                     struct point cell) {
    if (place_cost(&field->place, MOVER_PLAYER, cell) == 0 || holds_enemy(field, cell))
        return false;
    const struct mark *mark = level_state_mark(state, cell);
    return mark ? !mark_is_picked_up(mark->kind) : level_state_glyph(state, cell) == GLYPH_FLOOR;
}

bool crates_can_push(const struct level_state *state, const struct field *field,
                     enum direction direction) {
    struct point cell = point_step(field->player.at, direction);
    return !direction_is_diagonal(direction) && level_state_crate(state, cell) != LEVEL_NO_CRATE &&
           props_ground_below(state, cell) != TERRAIN_DOOR &&
           has_room(state, field, point_step(cell, direction));
}

struct point crates_push(struct level_state *state, struct field *field, enum direction direction) {
    struct point from = point_step(field->player.at, direction), to = point_step(from, direction);
    while (place_is_slippery(&field->place, to) &&
           has_room(state, field, point_step(to, direction)))
        to = point_step(to, direction);
    state->crates[level_state_crate(state, from)].at = to;
    props_update_ground(state, field, from);
    props_update_ground(state, field, to);
    return to;
}

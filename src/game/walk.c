/* walk.c - the player's moves on a generated map, in any mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/walk.h"

#include "field/schedule.h"

enum { NOTICE_TRAINER_STEPS = 2, START_MARGIN = 3 };

enum refusal walk_check_step(const struct field *field, enum mover mover,
                             enum direction direction) {
    int occupant = field_occupant(field, point_step(field->player.at, direction));
    if (occupant != FIELD_NOBODY)
        return actor_is_beaten(&field->actors[occupant]) ? REFUSAL_TRAINER_IN_THE_WAY
                                                         : REFUSAL_NONE;
    return place_can_step(&field->place, mover, field->player.at, direction)
               ? REFUSAL_NONE
               : REFUSAL_GROUND_IN_THE_WAY;
}

void walk_step(struct field *field, enum direction direction) {
    int occupant = field_occupant(field, point_step(field->player.at, direction));
    if (occupant != FIELD_NOBODY) {
        field_add_contact(field, occupant);
        return;
    }
    field_step(field, &field->player, direction);
    walk_rest(field);
}

void walk_rest(struct field *field) {
    schedule_advance(field, place_cost(&field->place, field->player.mover, field->player.at));
}

static bool is_building(const struct place *place, struct point cell) {
    return terrain_is_building(place_ground(place, cell));
}

bool walk_is_on_building(const struct field *field) {
    return is_building(&field->place, field->player.at);
}

static bool is_beside_building(const struct place *place, struct point cell) {
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        if (is_building(place, point_step(cell, way)))
            return true;
    return false;
}

bool walk_is_worth_a_look(const struct field *field, struct point from) {
    struct point at = field->player.at;
    for (int i = 0; i < field->actor_count; i++)
        if (!actor_is_beaten(&field->actors[i]) &&
            point_steps(field->actors[i].at, at) <= NOTICE_TRAINER_STEPS)
            return true;
    const struct place *place = &field->place;
    return (is_building(place, at) && !is_building(place, from)) ||
           (is_beside_building(place, at) && !is_beside_building(place, from));
}

struct point walk_pick_start(const struct place *place, struct rng *rng) {
    struct point start = {0};
    int best_rank = 0;
    int tied = 0;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (place->ground[y][x] != TERRAIN_ROAD)
                continue;
            /* Best of all is an open stretch, where the first keys that anyone tries will work. */
            int rank = 1 + (x >= START_MARGIN && x < GRID_WIDTH - START_MARGIN);
            for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
                rank += place_can_step(place, MOVER_PLAYER, (struct point){x, y}, way);
            if (rank > best_rank) {
                best_rank = rank;
                tied = 0;
            }
            if (rank == best_rank && rng_chance(rng, 1, ++tied))
                start = (struct point){x, y};
        }
    }
    return start;
}

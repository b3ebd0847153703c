/* place.h - the ground of one map or level, and where a step on it may go. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_PLACE_H
#define POKEROGUEC_WORLD_PLACE_H
#include "base/codec.h"
#include "base/grid.h"
#include "world/terrain.h"

/* Fills the grid from its top left corner. */
struct place {
    int width, height;
    bool tight_corners; /* nobody slips diagonally between two walls, doors or crates */
    uint8_t ground[GRID_HEIGHT][GRID_WIDTH]; /* enum terrain */
};

static inline bool place_contains(const struct place *place, struct point cell) {
    return cell.x >= 0 && cell.x < place->width && cell.y >= 0 && cell.y < place->height;
}

/* All that lies outside is wall. */
static inline enum terrain place_ground(const struct place *place, struct point cell) {
    return place_contains(place, cell) ? (enum terrain)place->ground[cell.y][cell.x] : TERRAIN_WALL;
}

static inline int place_cost(const struct place *place, enum mover mover, struct point cell) {
    return terrain_cost(place_ground(place, cell), mover);
}

/* The first cell of that terrain, in reading order; false if there is none. */
bool place_find(const struct place *place, enum terrain terrain, struct point *out);

static inline bool place_is_wall(const struct place *place, struct point cell) {
    enum terrain ground = place_ground(place, cell);
    return ground == TERRAIN_WALL || ground == TERRAIN_DOOR || ground == TERRAIN_CRATE;
}

/* Whether a step would have to slip between two walls, where that is not allowed. */
static inline bool place_is_pinched(const struct place *place, struct point from,
                                    enum direction direction) {
    if (!place->tight_corners || !direction_is_diagonal(direction))
        return false;
    struct point to = point_step(from, direction);
    return place_is_wall(place, (struct point){from.x, to.y}) &&
           place_is_wall(place, (struct point){to.x, from.y});
}

/* Whether the ground allows the step, whoever may be standing there. */
static inline bool place_can_step(const struct place *place, enum mover mover, struct point from,
                                  enum direction direction) {
    return place_cost(place, mover, point_step(from, direction)) > 0 &&
           !place_is_pinched(place, from, direction);
}

static inline bool place_is_slippery(const struct place *place, struct point cell) {
    return place_ground(place, cell) == TERRAIN_ICE;
}

/* Whether someone who has come onto the cell, heading that way, is carried on to the next. */
static inline bool place_slides_on(const struct place *place, enum mover mover, struct point cell,
                                   enum direction heading) {
    return place_is_slippery(place, cell) && place_can_step(place, mover, cell, heading);
}

/* Where a step that the ground allows comes to rest. */
struct point place_slide_end(const struct place *place, enum mover mover, struct point from,
                             enum direction direction);

void place_codec(struct codec *codec, struct place *place);
/* A cell inside the place, in two bytes. */
void place_cell_codec(struct codec *codec, const struct place *place, struct point *cell);

#endif

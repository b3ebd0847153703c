/* spots.c - where on a map each thing stands. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/spots.h"

#include "game/adventure/finds.h"
#include "game/adventure/things.h"
#include "world/distances.h"

/* A detour is priced in the cost of the ground from the nearest road. */
enum { DETOUR_LEAST = 50, DETOUR_MOST = 160, ELBOW_ROOM = 2 };

enum fit { FIT_NONE, FIT_AT_A_PINCH, FIT_FAIR, FIT_GOOD };

struct search {
    const struct game *game;
    bool searched;
    struct distances on_foot, afloat; /* from the roads */
};

static void search_from_roads(struct distances *distances, const struct place *place,
                              enum mover mover) {
    distances_start(distances, place, mover);
    for (int i = 0; i < GRID_CELLS; i++)
        if (place_ground(place, grid_cell(i)) == TERRAIN_ROAD)
            distances_add_goal(distances, grid_cell(i));
}

static int neighbours_on_foot(struct search *search, struct point cell) {
    int count = 0;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        count += place_cost(&search->game->field.place, MOVER_PLAYER, point_step(cell, way)) &&
                 distances_reach(&search->on_foot, point_step(cell, way));
    return count;
}

/* With a way all round it, a thing shuts nobody in. */
static enum fit fit_in_the_open(struct search *search, struct point cell, enum terrain ground) {
    if ((ground != TERRAIN_CLEARING && ground != TERRAIN_TALL_GRASS) ||
        neighbours_on_foot(search, cell) < DIRECTION_COUNT ||
        !distances_reach(&search->on_foot, cell))
        return FIT_NONE;
    int detour = distances_known(&search->on_foot, cell);
    if (detour < DETOUR_LEAST || detour > DETOUR_MOST)
        return FIT_AT_A_PINCH;
    return ground == TERRAIN_CLEARING ? FIT_GOOD : FIT_FAIR;
}

/* An island is best, and open water will do. */
static enum fit fit_across_water(struct search *search, struct point cell, enum terrain ground) {
    if (!terrain_cost(ground, MOVER_SURFER) || terrain_is_building(ground) ||
        neighbours_on_foot(search, cell) > 0 || !distances_reach(&search->afloat, cell))
        return FIT_NONE;
    return ground == TERRAIN_WATER ? FIT_FAIR : FIT_GOOD;
}

static enum fit fit(struct search *search, const struct thing *thing, struct point cell) {
    const struct place *place = &search->game->field.place;
    enum terrain ground = place_ground(place, cell);
    if (thing->kind == THING_WILD)
        return ground == thing->detail ? FIT_GOOD : FIT_NONE;
    if (!search->searched) {
        search_from_roads(&search->on_foot, place, MOVER_PLAYER);
        search_from_roads(&search->afloat, place, MOVER_SURFER);
        search->searched = true;
    }
    if (thing->kind != THING_FIND || thing->detail == OBSTACLE_NONE)
        return fit_in_the_open(search, cell, ground);
    if (thing->detail == OBSTACLE_WATER)
        return fit_across_water(search, cell, ground);
    return ground == obstacle_table[thing->detail].ground && neighbours_on_foot(search, cell) > 0
               ? FIT_GOOD
               : FIT_NONE;
}

static bool is_free(const struct field *field, struct point cell) {
    return field_occupant(field, cell) == FIELD_NOBODY && !point_equal(cell, field->player.at);
}

static bool is_by_the_wayside(const struct place *place, struct point cell) {
    for (int y = cell.y - ELBOW_ROOM; y <= cell.y + ELBOW_ROOM; y++) {
        for (int x = cell.x - ELBOW_ROOM; x <= cell.x + ELBOW_ROOM; x++) {
            enum terrain ground = place_ground(place, (struct point){x, y});
            if (ground == TERRAIN_ROAD || ground == TERRAIN_BRIDGE || terrain_is_building(ground))
                return true;
        }
    }
    return false;
}

static bool has_elbow_room(const struct game *game, const struct thing *thing, struct point cell) {
    const struct things *things = &game->adventure.things;
    if (thing->kind == THING_WILD ? point_steps(cell, game->field.player.at) <= ELBOW_ROOM
                                  : is_by_the_wayside(&game->field.place, cell))
        return false;
    for (const struct thing *other = things->list; other < things->list + things->count; other++)
        if (other != thing && other->kind != THING_WILD && thing_is_there(other) &&
            point_steps(cell, other->at) <= ELBOW_ROOM)
            return false;
    return is_free(&game->field, cell);
}

/* Each cell has a lot of its own, so that a passer-by on one cell changes no other's chance. */
static bool pick_cell(struct search *search, struct thing *thing, struct rng lots) {
    enum fit best = FIT_NONE;
    uint64_t best_lot = 0;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        uint64_t lot = rng_next(&lots);
        if (best == FIT_GOOD && lot <= best_lot)
            continue;
        enum fit found = fit(search, thing, cell);
        if (found == FIT_NONE || found < best || (found == best && lot <= best_lot) ||
            !has_elbow_room(search->game, thing, cell))
            continue;
        best = found;
        best_lot = lot;
        thing->at = cell;
    }
    return best != FIT_NONE;
}

/* Cell 0,0 is a corner of the rim, where nothing can stand. */
static bool can_stay(const struct field *field, const struct thing *thing) {
    if (thing->kind == THING_WILD && point_steps(thing->at, field->player.at) <= ELBOW_ROOM)
        return false;
    return (place_cost(&field->place, MOVER_HIKER, thing->at) ||
            place_cost(&field->place, MOVER_SWIMMER, thing->at)) &&
           (!thing_table[thing->kind].meet || is_free(field, thing->at));
}

static bool find_cell(struct search *search, struct thing *thing, struct rng lots) {
    if (can_stay(&search->game->field, thing) || pick_cell(search, thing, lots))
        return true;
    if (thing->kind != THING_FIND)
        return false;
    thing->detail = OBSTACLE_NONE;
    return pick_cell(search, thing, lots);
}

void spots_settle(struct game *game, uint64_t seed) {
    struct things *things = &game->adventure.things;
    struct search search = {.game = game};
    for (int i = 0; i < things->count; i++) {
        struct thing *thing = &things->list[i];
        if (!thing_is_there(thing))
            continue;
        thing->gone = !find_cell(&search, thing, rng_stream(seed, RNG_THINGS, i, 0));
        if (!thing->gone && thing_table[thing->kind].meet)
            things_stand(game, thing);
    }
}

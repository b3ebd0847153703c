/* way.c - finding the way across a map and the world, for travel and for the bot. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/way.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/finds.h"
#include "game/adventure/journey.h"
#include "game/adventure/things.h"
#include "game/walk.h"
#include "world/distances.h"
#include "world/world.h"

static void start(struct distances *route, const struct field *field) {
    distances_start(route, &field->place, field->player.mover);
    for (int i = 0; i < field->actor_count; i++)
        if (place_cost(&field->place, field->player.mover, field->actors[i].at))
            distances_set_cost(route, field->actors[i].at, DISTANCES_MAX_COST);
}

static bool follow(struct distances *route, const struct field *field, struct command *out) {
    struct point at = field->player.at;
    enum direction way = DIRECTION_UP;
    if (distances_known(route, at) == 0 || !distances_next_step(route, at, &way))
        return false;
    bool waits = walk_check_step(field, field->player.mover, way) == REFUSAL_TRAINER_IN_THE_WAY;
    *out = waits ? (struct command){.kind = COMMAND_REST} : command_step(way);
    return true;
}

bool way_to_cell(const struct field *field, struct point goal, struct command *out) {
    bool enterable = place_cost(&field->place, field->player.mover, goal) ||
                     place_ground(&field->place, goal) == TERRAIN_GATE ||
                     field_occupant(field, goal) != FIELD_NOBODY;
    if (!enterable)
        return false;
    struct distances route;
    start(&route, field);
    distances_add_goal(&route, goal);
    return follow(&route, field, out);
}

bool way_to_terrain(const struct field *field, enum terrain terrain, struct command *out) {
    struct distances route;
    start(&route, field);
    for (int i = 0; i < GRID_CELLS; i++)
        if (place_ground(&field->place, grid_cell(i)) == terrain)
            distances_add_goal(&route, grid_cell(i));
    return follow(&route, field, out);
}

bool way_to_map(const struct game *game, struct point map, struct command *out) {
    struct point here = adventure_map(&game->adventure)->map;
    struct distances route;
    start(&route, &game->field);
    for (enum direction side = DIRECTION_UP; side <= DIRECTION_LEFT; side += 2)
        if (world_distance(point_step(here, side), map) < world_distance(here, map))
            distances_add_goal(&route, world_gate(game->setup.seed, here, side));
    return follow(&route, &game->field, out);
}

void way_start_from_player(struct distances *costs, const struct field *field) {
    start(costs, field);
    distances_add_goal(costs, field->player.at);
}

int way_cost_up_to(struct distances *costs, struct point cell) {
    int least = DISTANCE_UNKNOWN;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        struct point beside = point_step(cell, way);
        if (place_contains(costs->place, beside) && distances_reach(costs, beside))
            least = int_min(least, distances_known(costs, beside));
    }
    return least;
}

static bool is_unexplored(const struct adventure *adventure, const struct thing *thing) {
    if (!thing_is_there(thing) || thing->kind == THING_WILD)
        return false;
    return thing->kind == THING_FIND ? finds_can_take(adventure, thing) : !thing->visited;
}

const struct thing *way_nearest_unexplored(const struct game *game) {
    const struct things *things = &game->adventure.things;
    const struct thing *nearest = NULL;
    int least = DISTANCE_UNKNOWN;
    struct distances costs;
    way_start_from_player(&costs, &game->field);
    for (const struct thing *thing = things->list; thing < things->list + things->count; thing++) {
        int cost = is_unexplored(&game->adventure, thing) ? way_cost_up_to(&costs, thing->at)
                                                          : DISTANCE_UNKNOWN;
        if (cost < least) {
            least = cost;
            nearest = thing;
        }
    }
    return nearest;
}

bool way_by_air(const struct adventure *adventure, struct point map, struct command *out) {
    int center = atlas_nearest(adventure->archive, map, TERRAIN_CENTER);
    *out = (struct command){COMMAND_FLY, {center}};
    return center != NOT_VISITED && journey_check_flight(adventure, center) == REFUSAL_NONE &&
           world_distance(adventure->archive->maps[center].map, map) <
               world_distance(adventure_map(adventure)->map, map);
}

/* steering.c - which way each motion sends an actor. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/steering.h"

enum { QUARTER_TURN = 2, WANDER_STEPS_PER_TURN = 4, AMBLE_MOVES_PER_STEP = 2 };

static bool is_open(const struct field *field, const struct actor *actor, enum direction way) {
    const struct place *place = &field->place;
    struct point to = point_step(actor->at, way);
    if (actor_is_beaten(actor) && point_steps(to, field->player.at) <= 1)
        return false;
    /* A trainer reaches the player whatever the ground. */
    if (field->pace == FIELD_MAP && point_equal(to, field->player.at))
        return actor->motion != MOTION_GRAZE;
    if ((actor->motion == MOTION_KEEP_TURF || actor->motion == MOTION_GRAZE) &&
        place_ground(place, to) != place_ground(place, actor->at))
        return false;
    return place_can_step(place, actor->mover, actor->at, way) &&
           field_occupant(field, to) == FIELD_NOBODY;
}

/* The first open way, turning by `eighths` at each try. */
static bool turn_until_open(const struct field *field, const struct actor *actor, int eighths,
                            enum direction *out) {
    for (int turn = 0; turn < DIRECTION_COUNT; turn += eighths) {
        *out = direction_turn(actor->heading, turn);
        if (is_open(field, actor, *out))
            return true;
    }
    return false;
}

static bool any_open_way(struct field *field, const struct actor *actor, enum direction *out) {
    enum direction open[DIRECTION_COUNT] = {0};
    int count = 0;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        if (is_open(field, actor, way))
            open[count++] = way;
    if (count > 0)
        *out = open[rng_below(&field->rng, count)];
    return count > 0;
}

static bool explore(struct field *field, const struct actor *actor, enum direction *out) {
    *out = actor->heading;
    return is_open(field, actor, *out) || any_open_way(field, actor, out);
}

static bool wander(struct field *field, const struct actor *actor, enum direction *out) {
    return rng_chance(&field->rng, 1, WANDER_STEPS_PER_TURN) ? any_open_way(field, actor, out)
                                                             : explore(field, actor, out);
}

static int straight_line_squared(struct point a, struct point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Or beaten swimmers in a narrow channel would hold back an unbeaten one for good. */
static bool can_push_past(const struct field *field, const struct actor *actor, struct point to) {
    int occupant = field_occupant(field, to);
    return occupant != FIELD_NOBODY && actor_is_beaten(&field->actors[occupant]) &&
           place_cost(&field->place, field->actors[occupant].mover, actor->at) > 0;
}

/* False for a swimmer while the player is nowhere near water, which saves a search. */
static bool can_get_beside_player(const struct field *field, enum mover mover) {
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        if (place_cost(&field->place, mover, point_step(field->player.at, way)))
            return true;
    return false;
}

static bool chase(struct field *field, const struct actor *actor, struct trails *trails,
                  enum direction *out) {
    if (actor->sight && point_steps(actor->at, field->player.at) > actor->sight)
        return wander(field, actor, out);
    struct distances *trail = &trails->to_player[actor->mover];
    if (!trails->started[actor->mover]) {
        if (!can_get_beside_player(field, actor->mover))
            return wander(field, actor, out);
        trails->started[actor->mover] = true;
        distances_start(trail, &field->place, actor->mover);
        distances_add_goal(trail, field->player.at);
    }
    if (!distances_reach(trail, actor->at))
        return wander(field, actor, out);

    /* With its best cell taken it goes round, but never backwards. Of equally cheap steps it takes
     * the one that looks like pursuit. */
    int best = distances_known(trail, actor->at);
    int best_line = -1;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        struct point to = point_step(actor->at, way);
        int distance = distances_known(trail, to);
        int line = straight_line_squared(to, field->player.at);
        if ((distance < best || (distance == best && line < best_line)) &&
            (is_open(field, actor, way) || can_push_past(field, actor, to))) {
            best = distance;
            best_line = line;
            *out = way;
        }
    }
    return best_line >= 0;
}

bool steering_choose(struct field *field, const struct actor *actor, struct trails *trails,
                     enum direction *out) {
    switch ((enum motion)actor->motion) {
    case MOTION_BOUNCE:
        return turn_until_open(field, actor, 2 * QUARTER_TURN, out);
    case MOTION_PATROL:
        return turn_until_open(field, actor, QUARTER_TURN, out);
    case MOTION_CHASE:
        return chase(field, actor, trails, out);
    case MOTION_WANDER:
        return wander(field, actor, out);
    case MOTION_EXPLORE:
    case MOTION_KEEP_TURF:
        return explore(field, actor, out);
    case MOTION_GIVE_WAY:
    case MOTION_GRAZE:
        return rng_chance(&field->rng, 1, AMBLE_MOVES_PER_STEP) && wander(field, actor, out);
    case MOTION_STILL:
        break;
    }
    return false;
}

/* A search outwards for the nearest free cell clear of the player. Usually that is one step away;
 * hemmed in, the trainer squeezes past the others, or no crowd on a bridge would ever clear. */
struct point steering_give_way(const struct field *field, const struct actor *actor) {
    const struct place *place = &field->place;
    bool seen[GRID_HEIGHT][GRID_WIDTH] = {{false}};
    struct point queue[GRID_CELLS];
    int count = 0;
    queue[count++] = actor->at;
    seen[actor->at.y][actor->at.x] = true;

    struct point refuge = actor->at;
    for (int i = 0; i < count; i++) {
        for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
            struct point cell = point_step(queue[i], direction_straight_first(turn));
            if (!place_cost(place, actor->mover, cell) || seen[cell.y][cell.x])
                continue;
            bool free = field_occupant(field, cell) == FIELD_NOBODY;
            if (free && point_steps(cell, field->player.at) > 1)
                return cell;
            /* A swimmer in a small pond can at least get off the bridge. */
            if (free && place_cost(place, MOVER_PLAYER, refuge) &&
                !place_cost(place, MOVER_PLAYER, cell))
                refuge = cell;
            seen[cell.y][cell.x] = true;
            queue[count++] = cell;
        }
    }
    return refuge;
}

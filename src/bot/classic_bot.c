/* classic_bot.c - the bot on a map: it walks up to the nearest unbeaten trainer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/classic_bot.h"

#include "world/distances.h"

enum {
    /* The odd pause breaks the dance in which a trainer stays one step ahead for ever. */
    STEPS_PER_PAUSE = 24,
    /* The odd step breaks the jam in which a beaten walker, keeping clear of the player, stays on
     * the bridge that a swimmer has to pass. */
    RESTS_PER_FIDGET = 8,
    CROWD_COST = 45,
};

/* A swimmer comes to anyone beside its water, so the shore is as good as the swimmer itself. */
static void add_shores(struct distances *route, const struct field *field) {
    struct distances lakes;
    distances_start(&lakes, &field->place, MOVER_SWIMMER);
    for (int i = 0; i < field->actor_count; i++)
        if (!actor_is_beaten(&field->actors[i]) && field->actors[i].mover == MOVER_SWIMMER)
            distances_add_goal(&lakes, field->actors[i].at);
    if (lakes.queued == 0)
        return;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point water = grid_cell(i);
        if (!distances_reach(&lakes, water))
            continue;
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
            if (place_can_step(&field->place, MOVER_PLAYER, water, way))
                distances_add_goal(route, point_step(water, way));
    }
}

static struct command wait_for_company(const struct field *field, struct rng *rng) {
    enum direction way = (enum direction)rng_below(rng, DIRECTION_COUNT);
    if (rng_chance(rng, 1, RESTS_PER_FIDGET) &&
        place_can_step(&field->place, MOVER_PLAYER, field->player.at, way) &&
        field_occupant(field, point_step(field->player.at, way)) == FIELD_NOBODY)
        return command_step(way);
    return (struct command){.kind = COMMAND_REST};
}

/* Returns whether the player has a way to any of them. */
static bool plan_route(struct distances *route, const struct field *field, bool swimmers_too) {
    distances_start(route, &field->place, MOVER_PLAYER);
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *trainer = &field->actors[i];
        if (actor_is_beaten(trainer) && place_cost(&field->place, MOVER_PLAYER, trainer->at))
            distances_set_cost(route, trainer->at, CROWD_COST);
        else if (!actor_is_beaten(trainer) && (swimmers_too || trainer->mover != MOVER_SWIMMER))
            distances_add_goal(route, trainer->at);
    }
    if (swimmers_too)
        add_shores(route, field);
    return distances_reach(route, field->player.at);
}

struct command classic_bot_choose(const struct field *field, struct rng *rng) {
    struct point at = field->player.at;
    /* Swimmers come last, since a queue of unbeaten trainers on a bridge can hold one back. */
    struct distances route;
    if (!plan_route(&route, field, false))
        plan_route(&route, field, true);

    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        int neighbour = field_occupant(field, point_step(at, way));
        if (neighbour != FIELD_NOBODY && !actor_is_beaten(&field->actors[neighbour]))
            return command_step(way);
    }
    enum direction way = DIRECTION_UP;
    if (rng_chance(rng, 1, STEPS_PER_PAUSE) || distances_known(&route, at) == 0 ||
        !distances_next_step(&route, at, &way) ||
        field_occupant(field, point_step(at, way)) != FIELD_NOBODY)
        return wait_for_company(field, rng);
    return command_step(way);
}

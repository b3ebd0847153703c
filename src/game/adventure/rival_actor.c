/* rival_actor.c - the rival on the player's map, as one of the field's actors. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/rival_actor.h"

#include "game/adventure/adventure.h"
#include "game/adventure/rival.h"
#include "game/adventure/rival_team.h"
#include "game/adventure/things.h"
#include "world/distances.h"
#include "world/world.h"

enum {
    SIGHT = 5,
    /* Longer than any step of the player's, so that the field's clock gives the actor no move. */
    HELD_TIME = 100,
};

int rival_actor_find(const struct game *game) {
    const struct field *field = &game->field;
    for (int i = 0; i < field->actor_count && field->pace == FIELD_MAP; i++)
        if (i >= adventure_map(&game->adventure)->trainer_count &&
            field->actors[i].kind == TRAINER_RIVAL)
            return i;
    return FIELD_NOBODY;
}

struct opponent rival_actor_opponent(const struct game *game, int actor) {
    if (actor < adventure_map(&game->adventure)->trainer_count)
        return (struct opponent){OPPONENT_TRAINER, game->field.actors[actor].kind};
    return (struct opponent){OPPONENT_RIVAL, 0};
}

/* Once for each of the player's badges, and once before them, but not as the two set out. */
static bool will_battle(const struct adventure *adventure) {
    return adventure_badge_count(adventure) >= adventure->rival.badges_for_battle &&
           (adventure->player.badges != 0 || adventure->map_index != 0);
}

/* A beginner, or one who has a leader to face, is left the choice. */
static bool would_chase(const struct adventure *adventure) {
    return will_battle(adventure) && adventure->player.badges != 0 &&
           adventure_map(adventure)->site == SITE_NONE;
}

static enum motion motion_at(const struct game *game, struct point cell) {
    if (!will_battle(&game->adventure))
        return MOTION_GIVE_WAY;
    bool in_sight = point_steps(cell, game->field.player.at) <= SIGHT;
    return in_sight && would_chase(&game->adventure) ? MOTION_CHASE : MOTION_GRAZE;
}

static bool is_sought(const struct game *game, int actor) {
    const struct adventure *adventure = &game->adventure;
    const struct thing *thing = things_of_actor(game, actor);
    if (adventure->rival.task == RIVAL_TASK_CACHE)
        return thing && thing->kind == THING_CACHE;
    return adventure->rival.task == RIVAL_TASK_TRAIN &&
           actor < adventure_map(adventure)->trainer_count;
}

/* Returns how many. */
static int list_spots(const struct game *game, enum direction side, struct point *spots) {
    const struct adventure *adventure = &game->adventure;
    const struct field *field = &game->field;
    enum rival_task task = adventure->rival.task;
    int count = 0;
    if (task == RIVAL_TASK_MOVE_ON)
        spots[count++] = world_gate(game->setup.seed, adventure->player.map, side);
    int quarry = task == RIVAL_TASK_CATCH ? rival_team_quarry(&adventure->rival, &adventure->things)
                                          : NO_QUARRY;
    if (quarry != NO_QUARRY)
        spots[count++] = things_cell(game, &adventure->things.list[quarry]);
    for (int i = 0; i < field->actor_count; i++)
        if (is_sought(game, i))
            spots[count++] = field->actors[i].at;
    enum terrain building = task == RIVAL_TASK_GYM ? TERRAIN_GYM : TERRAIN_CENTER;
    for (int i = 0; i < GRID_CELLS && (task == RIVAL_TASK_GYM || task == RIVAL_TASK_HEAL); i++)
        if (place_ground(&field->place, grid_cell(i)) == building)
            spots[count++] = grid_cell(i);
    return count;
}

static bool is_free(const struct field *field, struct point cell) {
    return place_cost(&field->place, MOVER_TRAINER, cell) > 0 &&
           field_occupant(field, cell) == FIELD_NOBODY && !point_equal(cell, field->player.at);
}

static void step_towards(struct field *field, struct actor *actor, const struct point *spots,
                         int count) {
    struct distances route;
    distances_start(&route, &field->place, MOVER_TRAINER);
    for (int i = 0; i < field->actor_count; i++)
        if (&field->actors[i] != actor)
            distances_set_cost(&route, field->actors[i].at, 0);
    distances_set_cost(&route, field->player.at, 0);
    /* Whoever cannot be fought must not get in the player's way. */
    for (int way = 0; way < DIRECTION_COUNT && actor_is_beaten(actor); way++) {
        struct point beside = point_step(field->player.at, (enum direction)way);
        if (place_contains(&field->place, beside) && !point_equal(beside, actor->at))
            distances_set_cost(&route, beside, 0);
    }
    for (int i = 0; i < count; i++)
        distances_add_goal(&route, spots[i]);
    enum direction way = DIRECTION_UP;
    if (distances_next_step(&route, actor->at, &way) && is_free(field, point_step(actor->at, way)))
        field_step(field, actor, way);
}

bool rival_actor_walk(struct game *game, enum direction side, bool walks) {
    struct actor *actor = &game->field.actors[rival_actor_find(game)];
    struct point spots[GRID_CELLS];
    int count = list_spots(game, side, spots);
    if (actor->motion == MOTION_CHASE)
        return false;
    for (int i = 0; i < count; i++)
        if (point_steps(spots[i], actor->at) <= 1)
            return true;
    if (walks && count > 0)
        step_towards(&game->field, actor, spots, count);
    return count == 0;
}

/* Where the rival was last, or else on the road nearby; never so close as to pounce at once. */
static bool find_cell(const struct game *game, struct point *out) {
    const struct field *field = &game->field;
    struct point last = game->adventure.rival.cell;
    int clearance = would_chase(&game->adventure) ? 2 * SIGHT : will_battle(&game->adventure);
    int least = INT32_MAX;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        int steps = point_steps(cell, last);
        if (steps < least && (steps == 0 || place_ground(&field->place, cell) == TERRAIN_ROAD) &&
            is_free(field, cell) && point_steps(cell, field->player.at) > clearance) {
            least = steps;
            *out = cell;
        }
    }
    return least < INT32_MAX;
}

/* The field's clock moves the actor only to chase, to give way, or to while away a wait. */
static void set_manner(struct game *game, struct actor *actor) {
    const struct field *field = &game->field;
    actor->motion = (uint8_t)motion_at(game, actor->at);
    actor->sight = 0;
    bool in_the_way = actor_is_beaten(actor) && point_steps(actor->at, field->player.at) <= 1;
    if (actor->motion != MOTION_CHASE && !in_the_way && !rival_is_waiting(game))
        actor->next_move = field->now + HELD_TIME;
    else if (actor->next_move > field->now + HELD_TIME / 4)
        actor->next_move = field->now;
}

bool rival_actor_update(struct game *game) {
    struct adventure *adventure = &game->adventure;
    struct field *field = &game->field;
    int actor = rival_actor_find(game);
    if (!point_equal(adventure->rival.self.map, adventure->player.map)) {
        if (actor != FIELD_NOBODY)
            field_remove_actor(field, actor);
        return false;
    }
    bool appears = actor == FIELD_NOBODY;
    if (appears) {
        struct point cell = {0};
        if (!find_cell(game, &cell))
            return false;
        actor = field->actor_count;
        field_add_actor(field, trainer_make(TRAINER_RIVAL, cell, DIRECTION_UP));
        rival_team_notice(&adventure->rival, adventure->player.party[0].species);
    }
    set_manner(game, &field->actors[actor]);
    adventure->rival.cell = field->actors[actor].at;
    return appears;
}

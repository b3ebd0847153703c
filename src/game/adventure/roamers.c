/* roamers.c - the rival, who is on a map for one visit. */
#include "game/adventure/roamers.h"

#include "game/adventure/adventure.h"
#include "world/world.h"

enum { RIVAL_SIGHT = 10, RIVAL_CLEARANCE = RIVAL_SIGHT + 4 };

struct opponent roamers_opponent(const struct game *game, int actor) {
    if (actor < adventure_map(&game->adventure)->trainer_count)
        return (struct opponent){OPPONENT_TRAINER, game->field.actors[actor].kind};
    return (struct opponent){OPPONENT_RIVAL, 0};
}

/* On a random free cell of that ground, more than `clearance` steps from the player. */
static bool add(struct game *game, struct actor actor, enum terrain ground, int clearance) {
    struct field *field = &game->field;
    int count = 0;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            struct point cell = {x, y};
            if (field->place.ground[y][x] == ground &&
                field_occupant(field, cell) == FIELD_NOBODY &&
                point_steps(cell, field->player.at) > clearance &&
                rng_chance(&field->rng, 1, ++count))
                actor.at = cell;
        }
    }
    if (count == 0)
        return false;
    field_add_actor(field, actor);
    return true;
}

/* The rival turns up once for each badge, between one gym and the next. */
static bool add_rival(struct game *game, int distance) {
    const struct adventure *adventure = &game->adventure;
    const struct visited_map *visited = adventure_map(adventure);
    int badges = adventure_badge_count(adventure);
    if (adventure->rival_wins >= badges || distance == 0 || visited->site != SITE_NONE)
        return false;
    struct actor rival = trainer_make(TRAINER_RIVAL, (struct point){0}, DIRECTION_UP);
    rival.sight = RIVAL_SIGHT;
    if (!add(game, rival, TERRAIN_ROAD, RIVAL_CLEARANCE))
        return false;
    /* A map has one chaser at most. */
    for (int i = 0; i < visited->trainer_count; i++)
        if (game->field.actors[i].motion == MOTION_CHASE)
            game->field.actors[i].motion = MOTION_WANDER;
    return true;
}

void roamers_gather(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct visited_map *visited = adventure_map(adventure);
    int distance = world_distance(visited->map, (struct point){0, 0});
    if (add_rival(game, distance))
        events_push(events, (struct event){.kind = EVENT_RIVAL_NEAR});
}

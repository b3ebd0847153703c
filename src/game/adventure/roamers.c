/* roamers.c - those who are on a map for one visit: wild creatures and the rival. */
#include "game/adventure/roamers.h"

#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "game/adventure/wildlife.h"
#include "world/world.h"

enum {
    IN_GRASS = 8,
    IN_WATER = 3,
    WILD_CLEARANCE = 2,
    RIVAL_SIGHT = 10,
    RIVAL_CLEARANCE = RIVAL_SIGHT + 4,
    LEGEND_LEVEL_LEAST = 50,
};
_Static_assert(IN_GRASS + IN_WATER + 2 <= ROAMERS_MAX, "with a legend and the rival");

const struct roamer *roamers_wild(const struct game *game, int actor) {
    const struct adventure *adventure = &game->adventure;
    if (game->field.actors[actor].kind != ACTOR_WILD)
        return NULL;
    return &adventure->roamers[actor - adventure_map(adventure)->trainer_count];
}

struct opponent roamers_opponent(const struct game *game, int actor) {
    if (actor < adventure_map(&game->adventure)->trainer_count)
        return (struct opponent){OPPONENT_TRAINER, game->field.actors[actor].kind};
    return (struct opponent){roamers_wild(game, actor) ? OPPONENT_WILD : OPPONENT_RIVAL, 0};
}

/* On a random free cell of that ground, more than `clearance` steps from the player. */
static bool add(struct game *game, struct actor actor, struct roamer roamer, enum terrain ground,
                int clearance) {
    struct adventure *adventure = &game->adventure;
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
    adventure->roamers[field->actor_count - adventure_map(adventure)->trainer_count] = roamer;
    field_add_actor(field, actor);
    return true;
}

static bool add_wild(struct game *game, int species, int level, enum terrain ground) {
    struct actor actor = {.kind = ACTOR_WILD,
                          .mover = ground == TERRAIN_WATER ? MOVER_SWIMMER : MOVER_TRAINER,
                          .motion = MOTION_GRAZE};
    return add(game, actor, (struct roamer){(uint16_t)species, (uint8_t)level}, ground,
               WILD_CLEARANCE);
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
    if (!add(game, rival, (struct roamer){0}, TERRAIN_ROAD, RIVAL_CLEARANCE))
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
    int level = opponents_local_level(adventure);
    if (add_rival(game, distance))
        events_push(events, (struct event){.kind = EVENT_RIVAL_NEAR});

    /* A legend keeps to the road, where it can always be reached. */
    int legend = wildlife_legend_at(game->setup.seed, visited->map);
    if (legend != SPECIES_NONE && adventure->dex[legend] != DEX_CAUGHT &&
        add_wild(game, legend, int_max(level, LEGEND_LEVEL_LEAST), TERRAIN_ROAD))
        events_push(events, (struct event){.kind = EVENT_LEGEND_NEAR});

    /* At home none is above the usual level, for the sake of a lone starter. */
    for (int i = 0; i < IN_GRASS + IN_WATER; i++) {
        struct haunt haunt = {visited->region, i >= IN_GRASS, distance,
                              level + rng_between(&game->field.rng, -1, distance > 0)};
        int species = wildlife_draw(haunt, &game->field.rng);
        add_wild(game, species, haunt.level, haunt.in_water ? TERRAIN_WATER : TERRAIN_TALL_GRASS);
    }
}

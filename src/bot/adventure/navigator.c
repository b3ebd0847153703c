/* navigator.c - the bot on the maps of an adventure: where it goes next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/navigator.h"

#include "bot/adventure/appraisal.h"
#include "bot/adventure/forager.h"
#include "bot/adventure/nurse.h"
#include "bot/adventure/shopper.h"
#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/way.h"
#include "world/world.h"

enum {
    /* Fitness, in percent, below which it goes to the map's Center, and turns back for another. */
    TIRED = 75,
    EXHAUSTED = 40,
    /* It is ready for a leader once its best member is this close to the level cap. */
    LEVELS_SHORT_OF_CAP = 3,
    /* The defeats after which it looks for another badge first. */
    TRIES = 2,
    /* The odd random move breaks any dance with someone who is in the way. */
    MOVES_PER_FIDGET = 8,
};

static bool visit(const struct field *field, enum terrain building, struct command *out) {
    *out = (struct command){.kind = COMMAND_ENTER};
    return place_ground(&field->place, field->player.at) == building ||
           way_to_terrain(field, building, out);
}

static bool travel(const struct game *game, struct point map, struct command *out) {
    return way_by_air(&game->adventure, map, out) || way_to_map(game, map, out);
}

static bool seek_healing(const struct game *game, int fitness, struct command *out) {
    const struct adventure *adventure = &game->adventure;
    const struct visited_map *visited = adventure_map(adventure);
    if (visited->has_center)
        return fitness < TIRED && visit(&game->field, TERRAIN_CENTER, out);
    int center = atlas_nearest(adventure->archive, visited->map, TERRAIN_CENTER);
    return fitness < EXHAUSTED && center != NOT_VISITED &&
           travel(game, adventure->archive->maps[center].map, out);
}

/* The game's own goal, unless that has proved too hard: then a gym that has not, or less often. */
static int choose_goal(const struct setbacks *setbacks, const struct adventure *adventure) {
    int goal = adventure_goal(adventure);
    if (goal == SITE_NONE)
        return goal;
    struct point here = adventure_map(adventure)->map;
    int first_choice = goal;
    for (int gym = 0; gym < GYM_COUNT; gym++) {
        int harder = setbacks->defeats[gym] / TRIES - setbacks->defeats[goal] / TRIES;
        bool nearer = goal != first_choice && world_distance(here, adventure->sites[gym]) <
                                                  world_distance(here, adventure->sites[goal]);
        if (!adventure_has_badge(adventure, gym) && (harder < 0 || (harder == 0 && nearer)))
            goal = gym;
    }
    return goal;
}

static bool plan(struct bot *bot, const struct game *game, struct command *out) {
    const struct stay *stay = &bot->stay;
    const struct adventure *adventure = &game->adventure;
    const struct field *field = &game->field;
    const struct visited_map *visited = adventure_map(adventure);
    int goal = choose_goal(&bot->setbacks, adventure);
    int fitness = nurse_fitness_percent(adventure);
    struct point next =
        goal == SITE_NONE ? visited->map : forager_next_map(bot, game, adventure->sites[goal]);
    bool arrived = goal != SITE_NONE && point_equal(next, visited->map);
    bool training = arrived && traveller_top_level(&adventure->player) <
                                   adventure_level_cap(adventure) - LEVELS_SHORT_OF_CAP;
    bool centers_heal = !adventure_has(adventure, CHALLENGE_NO_CENTERS);
    if (centers_heal && seek_healing(game, fitness, out))
        return true;
    if (forager_choose(bot, game, training, out))
        return true;
    if (visited->has_mart && !stay->shopped && shopper_needs_supplies(adventure) &&
        visit(field, TERRAIN_MART, out))
        return true;
    if (!arrived)
        return goal != SITE_NONE && travel(game, next, out);
    return (centers_heal && fitness < 100 && visit(field, TERRAIN_CENTER, out)) ||
           visit(field, atlas_site_terrain(goal), out);
}

/* A random step that stays on the map. */
static struct command fidget(const struct game *game, struct rng *rng) {
    const struct field *field = &game->field;
    enum direction way = (enum direction)rng_below(rng, DIRECTION_COUNT);
    bool leaves = place_ground(&field->place, point_step(field->player.at, way)) == TERRAIN_GATE;
    return !leaves && game_allows(game, command_step(way)) ? command_step(way)
                                                           : (struct command){.kind = COMMAND_REST};
}

struct command navigator_choose(struct bot *bot, const struct game *game) {
    int too_long = 2 * forager_taste(bot)->patience_moves;
    bot->stay.moves = int_min(bot->stay.moves + 1, too_long);
    bool restless = bot->stay.moves == too_long && rng_chance(&bot->rng, 1, MOVES_PER_FIDGET);
    struct command command;
    bool planned = !restless && plan(bot, game, &command) && game_allows(game, command);
    return planned ? command : fidget(game, &bot->rng);
}

/* navigator.c - the bot on the maps of an adventure: where it goes next. */
#include "bot/adventure/navigator.h"

#include "bot/adventure/appraisal.h"
#include "bot/adventure/nurse.h"
#include "bot/adventure/shopper.h"
#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/bag.h"
#include "game/adventure/combat.h"
#include "game/adventure/finds.h"
#include "game/adventure/guards.h"
#include "game/adventure/party.h"
#include "game/adventure/things.h"
#include "game/adventure/way.h"
#include "world/world.h"

/* How far it goes out of its way for each, in the cost of the ground. */
struct taste {
    int trainer;
    int recruit;  /* while the party is full */
    int training; /* any battle when it is behind, or a recruit while there is room */
    int find;
    int prize;          /* a cache, an encounter or a landmark */
    int patience_moves; /* after so many on one map it makes no more detours */
    bool hoards;        /* it fights all that it can, and tours the maps beside its route */
};

enum {
    NEVER = -1,
    ANYWHERE = UINT16_MAX,
    /* In percent, for a battle, and for one with a guard or in a landmark. */
    FIT = 75,
    FRESH = 85,
    PARTY_FOR_GUARDS = 3,
    /* Its best member may be this far below a wild creature, or one that guards a cache. */
    LEVELS_BELOW_WILD = 2,
    LEVELS_BELOW_OUTSIZED = 3,
};

static const struct taste *forager_taste(const struct bot *bot) {
    static const struct taste usual = {120, 120, 400, 250, 450, 300, false};
    /* It takes on only what it brushes past. */
    static const struct taste rusher = {10, 10, 10, 10, NEVER, 300, false};
    static const struct taste hoarder = {ANYWHERE, ANYWHERE, ANYWHERE, ANYWHERE,
                                         ANYWHERE, 900,      true};
    return bot->skill == BOT_RUSHER ? &rusher : bot->skill == BOT_HOARDER ? &hoarder : &usual;
}

static int reach_for_wild(const struct taste *taste, const struct game *game,
                          const struct thing *wild, bool training) {
    const struct adventure *adventure = &game->adventure;
    if (wild->amount > appraise_top_level(adventure) + LEVELS_BELOW_WILD)
        return NEVER;
    if (training || taste->hoards)
        return taste->training;
    if (bag_count_kind(adventure, ITEM_KIND_BALL) == 0 ||
        combat_check_catch(game) != REFUSAL_NONE ||
        !appraise_is_recruit(adventure, wild->what, wild->amount))
        return NEVER;
    return party_has_room(adventure) ? taste->training : taste->recruit;
}

static bool dares_guard(const struct adventure *adventure, const struct thing *cache) {
    struct guard guard = guards_describe(adventure, adventure_map(adventure)->map, cache);
    int slack = guard.kind == GUARD_OUTSIZED ? LEVELS_BELOW_OUTSIZED : 0;
    return party_able_count(adventure) >= PARTY_FOR_GUARDS &&
           appraise_top_level(adventure) + slack >= guard.strength.level;
}

struct mood {
    const struct taste *taste;
    const struct stay *stay;
    int fitness;
    bool training;
};

static int reach_for_thing(struct mood mood, const struct game *game, const struct thing *thing) {
    bool bold = mood.fitness >= FRESH && !(mood.stay->dared >> thing->kind & 1);
    switch ((enum thing_kind)thing->kind) {
    case THING_WILD:
        return mood.fitness >= FIT ? reach_for_wild(mood.taste, game, thing, mood.training) : NEVER;
    case THING_FIND:
        return finds_can_take(&game->adventure, thing) ? mood.taste->find : NEVER;
    case THING_CACHE:
        return bold && dares_guard(&game->adventure, thing) ? mood.taste->prize : NEVER;
    case THING_LANDMARK:
        return bold && party_able_count(&game->adventure) >= PARTY_FOR_GUARDS ? mood.taste->prize
                                                                              : NEVER;
    case THING_ENCOUNTER:
        break;
    }
    return mood.fitness >= FIT ? mood.taste->prize : NEVER;
}

/* The nearest of what is within its reach. The search is started only if something may be. */
struct pick {
    const struct field *field;
    bool searching;
    struct distances costs;
    int cost;
    struct point cell;
};

static void consider(struct pick *pick, struct point cell, int reach) {
    int at_least =
        (point_steps(cell, pick->field->player.at) - 1) * terrain_cost(TERRAIN_ROAD, MOVER_PLAYER);
    if (reach == NEVER || at_least > reach || at_least >= pick->cost)
        return;
    if (!pick->searching)
        way_start_from_player(&pick->costs, pick->field);
    pick->searching = true;
    int cost = way_cost_up_to(&pick->costs, cell);
    if (cost <= reach && cost < pick->cost) {
        pick->cost = cost;
        pick->cell = cell;
    }
}

static bool forager_choose(struct bot *bot, const struct game *game, bool training,
                           struct command *out) {
    const struct field *field = &game->field;
    const struct things *things = &game->adventure.things;
    struct mood mood = {forager_taste(bot), &bot->stay, nurse_fitness_percent(&game->adventure),
                        training};
    if (bot->stay.moves >= mood.taste->patience_moves)
        return false;

    struct pick pick = {.field = field, .cost = DISTANCE_UNKNOWN};
    for (int i = 0; i < field->actor_count && mood.fitness >= FIT; i++)
        if (!actor_is_thing(&field->actors[i]) && !actor_is_beaten(&field->actors[i]))
            consider(&pick, field->actors[i].at,
                     training ? mood.taste->training : mood.taste->trainer);
    for (const struct thing *thing = things->list; thing < things->list + things->count; thing++)
        if (thing_is_there(thing))
            consider(&pick, things_cell(game, thing), reach_for_thing(mood, game, thing));
    if (pick.cost == DISTANCE_UNKNOWN)
        return false;

    /* It tries a guard or a landmark once in a stay. */
    const struct thing *thing = things_at(game, pick.cell);
    int steps = point_steps(pick.cell, field->player.at);
    if (thing && steps == (thing->kind != THING_LANDMARK))
        bot->stay.dared |= 1U << thing->kind;
    *out = (struct command){.kind = COMMAND_ENTER};
    return steps == 0 || way_to_cell(field, pick.cell, out);
}

static struct point forager_next_map(struct bot *bot, const struct game *game, struct point goal) {
    struct point *route = &bot->route_map;
    while (forager_taste(bot)->hoards) {
        if (atlas_find(game->adventure.archive, *route) == NOT_VISITED)
            return *route;
        for (enum direction side = DIRECTION_UP; side <= DIRECTION_LEFT; side += 2)
            if (atlas_find(game->adventure.archive, point_step(*route, side)) == NOT_VISITED)
                return point_step(*route, side);
        if (point_equal(*route, goal))
            break;
        if (abs(goal.x - route->x) > abs(goal.y - route->y))
            route->x += goal.x > route->x ? 1 : -1;
        else
            route->y += goal.y > route->y ? 1 : -1;
    }
    return goal;
}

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
    bool training = arrived && appraise_top_level(adventure) <
                                   adventure_level_cap(adventure) - LEVELS_SHORT_OF_CAP;
    if (seek_healing(game, fitness, out))
        return true;
    if (forager_choose(bot, game, training, out))
        return true;
    if (visited->has_mart && !stay->shopped && shopper_needs_supplies(adventure) &&
        visit(field, TERRAIN_MART, out))
        return true;
    if (!arrived)
        return goal != SITE_NONE && travel(game, next, out);
    return (fitness < 100 && visit(field, TERRAIN_CENTER, out)) ||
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

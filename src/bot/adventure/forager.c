/* forager.c - the bot's detours: what on a map is worth going out of its way for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/forager.h"

#include "bot/adventure/appraisal.h"
#include "bot/adventure/nurse.h"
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

enum {
    NEVER = -1,
    ANYWHERE = UINT16_MAX,
    /* In percent, for a battle, and for one with a guard or in a landmark. */
    FIT = 75,
    FRESH = 85,
    NEED = 25,
    PARTY_FOR_GUARDS = 3,
    /* Its best member may be this far below a wild creature, or one that guards a cache. */
    LEVELS_BELOW_WILD = 2,
    LEVELS_BELOW_OUTSIZED = 3,
};

const struct taste *forager_taste(const struct bot *bot) {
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
    if (wild->amount > traveller_top_level(&adventure->player) + LEVELS_BELOW_WILD)
        return NEVER;
    if (training || taste->hoards)
        return taste->training;
    if (bag_count_kind(adventure, ITEM_KIND_BALL) == 0 ||
        combat_check_catch(game, wild->what) != REFUSAL_NONE ||
        !appraise_is_recruit(adventure, wild->what, wild->amount))
        return NEVER;
    return party_has_room(adventure) ? taste->training : taste->recruit;
}

static bool dares_guard(const struct adventure *adventure, const struct thing *cache) {
    struct guard guard = guards_describe(adventure, adventure_map(adventure)->map, cache);
    int slack = guard.kind == GUARD_OUTSIZED ? LEVELS_BELOW_OUTSIZED : 0;
    return party_able_count(adventure) >= PARTY_FOR_GUARDS &&
           traveller_top_level(&adventure->player) + slack >= guard.strength.level;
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

bool forager_choose(struct bot *bot, const struct game *game, bool training, struct command *out) {
    const struct field *field = &game->field;
    const struct things *things = &game->adventure.things;
    struct mood mood = {forager_taste(bot), &bot->stay, nurse_fitness_percent(&game->adventure),
                        training};
    /* With no Center to go back to, it cannot wait to be fit. */
    if (adventure_has(&game->adventure, CHALLENGE_NO_CENTERS))
        mood.fitness += NEED;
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

struct point forager_next_map(struct bot *bot, const struct game *game, struct point goal) {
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

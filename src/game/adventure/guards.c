/* guards.c - who guards a cache. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/guards.h"

#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/combat.h"
#include "game/adventure/guests.h"

static const struct {
    struct opponent opponent;
    int over_wildlife, under_cap; /* in levels */
    int auditions;
} kinds[GUARD_KINDS] = {
    [GUARD_ELITE] = {{OPPONENT_TRAINER, WHICH_GUARD}, 2, 4, 2},
    [GUARD_OUTSIZED] = {{OPPONENT_WILD, WHICH_GUARD}, 7, 0, 6},
};

struct thing guards_cache(struct rng *rng) {
    struct thing cache = {.kind = THING_CACHE, .what = (uint16_t)rng_next(rng)};
    cache.detail = (uint8_t)rng_below(rng, GUARD_KINDS);
    return cache;
}

static int charm_of(const struct thing *cache) {
    struct rng rng = {cache->what};
    int chosen = CHARM_NONE;
    for (int charm = CHARM_NONE + 1, count = 0; charm < CHARM_COUNT; charm++)
        if (charm_table[charm].traits == CHARM_SUITS_BOSSES && rng_chance(&rng, 1, ++count))
            chosen = charm;
    return chosen;
}

struct guard guards_describe(const struct adventure *adventure, struct point map,
                             const struct thing *cache) {
    enum guard_kind kind = cache->detail;
    int count = kind == GUARD_ELITE ? int_min(3 + adventure_badge_count(adventure) / 3, 5) : 1;
    int level = int_min(opponents_level_on(adventure, map) + kinds[kind].over_wildlife,
                        adventure_level_cap(adventure) - kinds[kind].under_cap);
    return (struct guard){kind,
                          cache->what % TYPE_COUNT,
                          kind == GUARD_OUTSIZED ? charm_of(cache) : CHARM_NONE,
                          {count, level}};
}

/* Half of the elites give way to guests. */
int guards_guest(const struct game *game, const struct thing *cache) {
    int guests = game->setup.team_count;
    int draw = cache->what / TYPE_COUNT % int_max(2 * guests, 1);
    return cache->detail == GUARD_ELITE && draw < guests ? draw : GUARD_NO_GUEST;
}

struct lineup guards_lineup(const struct game *game, struct point map, const struct thing *cache) {
    const struct adventure *adventure = &game->adventure;
    struct guard guard = guards_describe(adventure, map, cache);
    struct rng rng = rng_stream(cache->what, RNG_THINGS, map.x, map.y);
    struct recipe recipe = {.types = 1 << guard.type,
                            .count = guard.strength.count,
                            .level = guard.strength.level,
                            .ace_lead = 1,
                            .auditions = kinds[guard.kind].auditions,
                            .drilled = true,
                            .holders = 1,
                            .shuffle = adventure->shuffle,
                            .dearest = bag_dearest_on_sale(adventure_badge_count(adventure))};
    struct lineup lineup = recruiting_lineup(recipe, &rng);
    int guest = guards_guest(game, cache);
    if (guest != GUARD_NO_GUEST)
        guests_stand_in(&lineup, &game->setup.teams[guest], rng_below(&rng, PARTY_MAX));
    if (guard.charm != CHARM_NONE)
        charms_add(&lineup.charms, guard.charm);
    return lineup;
}

void guards_meet(struct game *game, struct thing *cache, struct events *events) {
    struct lineup foes = guards_lineup(game, adventure_map(&game->adventure)->map, cache);
    events_push(events, (struct event){.kind = EVENT_GUARD_ROUSED});
    struct opponent opponent = kinds[cache->detail].opponent;
    if (guards_guest(game, cache) != GUARD_NO_GUEST)
        opponent.which = (uint8_t)(WHICH_FIRST_GUEST + guards_guest(game, cache));
    combat_begin(game, opponent, &foes, events);
}

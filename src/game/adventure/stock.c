/* stock.c - which things each map holds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/stock.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/finds.h"
#include "game/adventure/guards.h"
#include "game/adventure/landmarks.h"
#include "game/adventure/spots.h"
#include "game/adventure/things.h"
#include "game/adventure/wildlife.h"
#include "world/world.h"

enum {
    IN_GRASS = 8,
    IN_WATER = 3,
    LURES = 2, /* of those in the grass are of a monotype's type, whatever the region */
    LEGEND_LEVEL_LEAST = 50,
    BARRED_FIND_PERCENT = 60,
    CACHE_PERCENT = 40,
    BADGES_FOR_CACHES = 1,
    ENCOUNTER_PERCENT = 65,
    DISTANCE_FOR_ENCOUNTERS = 2,
};

struct things stock_map(uint64_t seed, struct point map) {
    struct rng rng = rng_stream(seed, RNG_THINGS, map.x, map.y);
    struct things things = {0};
    int distance = world_distance_from_home(map);
    if (distance == 0)
        return things;
    things_add(&things, finds_draw(distance, OBSTACLE_NONE, &rng));
    if (rng_chance(&rng, BARRED_FIND_PERCENT, 100)) {
        enum obstacle obstacle = (enum obstacle)rng_between(&rng, 1, OBSTACLE_COUNT - 1);
        things_add(&things, finds_draw(distance, obstacle, &rng));
    }
    if (rng_chance(&rng, CACHE_PERCENT, 100)) {
        struct thing cache = guards_cache(&rng);
        cache.badges = BADGES_FOR_CACHES;
        things_add(&things, cache);
    }
    landmark_stock_map(&things, seed, map);
    if (distance >= DISTANCE_FOR_ENCOUNTERS && rng_chance(&rng, ENCOUNTER_PERCENT, 100))
        things_add(&things, (struct thing){.kind = THING_ENCOUNTER});
    return things;
}

static bool is_looted(const struct looted *looted, struct point map) {
    for (int i = 0; i < looted->count; i++)
        if (point_equal(looted->maps[i], map))
            return true;
    return false;
}

static void catch_up(struct things *things, const struct adventure *adventure, struct point map) {
    for (int i = 0; i < things->count; i++) {
        struct thing *thing = &things->list[i];
        if (thing->badges <= adventure_badge_count(adventure))
            thing->badges = 0;
        thing->gone |= thing->kind == THING_CACHE && is_looted(&adventure->looted, map);
    }
}

static bool is_underfoot(const struct game *game, struct point map) {
    return game->field.pace == FIELD_MAP && point_equal(map, adventure_map(&game->adventure)->map);
}

struct things stock_of_map(const struct game *game, struct point map) {
    const struct adventure *adventure = &game->adventure;
    if (is_underfoot(game, map))
        return adventure->things;
    int index = atlas_find(adventure->archive, map);
    struct things things = index == NOT_VISITED ? stock_map(game->setup.seed, map)
                                                : adventure->archive->maps[index].things;
    catch_up(&things, adventure, map);
    return things;
}

bool stock_loot_cache(struct game *game, struct point map) {
    struct adventure *adventure = &game->adventure;
    struct things things = stock_of_map(game, map);
    bool here = is_underfoot(game, map);
    /* The player may be fighting for it. */
    if (things_count(&things, THING_CACHE) == 0 || adventure->looted.count == LOOTED_MAX ||
        (here && game->field.contact_count > 0))
        return false;
    adventure->looted.maps[adventure->looted.count++] = map;
    for (int i = 0; here && i < things.count; i++)
        if (things.list[i].kind == THING_CACHE)
            things_remove(game, &adventure->things.list[i]);
    return true;
}

static void add_wild(struct things *things, int species, int level, enum terrain ground) {
    things_add(things, (struct thing){.kind = THING_WILD,
                                      .what = (uint16_t)species,
                                      .amount = (uint8_t)level,
                                      .detail = (uint8_t)ground});
}

static void draw_wildlife(struct game *game, int level, struct rng *rng) {
    const struct visited_map *visited = adventure_map(&game->adventure);
    struct things *things = &game->adventure.things;
    int kept = 0, distance = world_distance_from_home(visited->map);
    for (int i = 0; i < things->count; i++)
        if (things->list[i].kind != THING_WILD)
            things->list[kept++] = things->list[i];
    things->count = kept;

    /* A legend keeps to the road, where it can always be reached. */
    int legend = wildlife_legend_at(game->setup.seed, visited->map);
    if (legend != SPECIES_NONE && game->adventure.dex[legend] != DEX_CAUGHT)
        add_wild(things, legend, int_max(level, LEGEND_LEVEL_LEAST), TERRAIN_ROAD);
    /* At home none is above the usual level, for the sake of a lone starter. */
    for (int i = 0; i < IN_GRASS + IN_WATER; i++) {
        struct haunt haunt = {visited->region, i >= IN_GRASS, distance,
                              level + rng_between(rng, -1, distance > 0)};
        bool is_lure = i < LURES && adventure_has(&game->adventure, CHALLENGE_MONOTYPE);
        int species = is_lure ? wildlife_draw_admitted(&game->setup.variant, haunt.level, rng)
                              : wildlife_draw(game->setup.seed, haunt, rng);
        add_wild(things, species, haunt.level, haunt.in_water ? TERRAIN_WATER : TERRAIN_TALL_GRASS);
    }
}

/* Those who were left in peace keep pace with the badges. */
static void grow_wildlife(struct things *things, int levels) {
    for (int i = 0; i < things->count && levels > 0; i++) {
        struct thing *wild = &things->list[i];
        if (wild->kind != THING_WILD || species_table[wild->what].legendary)
            continue;
        wild->amount = (uint8_t)int_min(wild->amount + levels, CREATURE_LEVEL_MAX);
        while (wildlife_is_outgrown(wild->what, wild->amount))
            wild->what = species_next_evolution(wild->what, NULL)->into;
    }
}

static void announce_legend(const struct things *things, struct events *events) {
    for (int i = 0; i < things->count; i++)
        if (things->list[i].kind == THING_WILD && !things->list[i].gone &&
            species_table[things->list[i].what].legendary)
            events_push(events, (struct event){.kind = EVENT_LEGEND_NEAR});
}

void stock_arrive(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct visited_map *visited = adventure_map(adventure);
    struct things *things = &adventure->things;
    struct rng rng = rng_stream(game->setup.seed, RNG_THINGS, visited->map.x, visited->map.y);
    struct rng of_wildlife = {rng_next(&rng)};
    int level = opponents_local_level(adventure);
    *things = visited->things;
    catch_up(things, adventure, visited->map);
    if (things->wild_level == 0)
        draw_wildlife(game, level, &of_wildlife);
    else
        grow_wildlife(things, level - things->wild_level);
    things->wild_level = (uint8_t)int_max(level, things->wild_level);
    spots_settle(game, rng_next(&rng));
    announce_legend(things, events);
}

void stock_bring_back_wildlife(struct game *game) {
    struct archive *archive = game->adventure.archive;
    for (int i = 0; i < archive->map_count; i++)
        archive->maps[i].things.wild_level = 0;
    game->adventure.things.wild_level = 0;
    game->archive_revision++;
}

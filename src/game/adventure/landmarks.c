/* landmarks.c - the cave, ruin or tower that the seed has for a map: its floors and its prize. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/landmarks.h"

#include "game/adventure/things.h"
#include "level/builtin.h"
#include "level/cave.h"
#include "world/world.h"

enum { NEAREST = 2, ENTRANCE_PERCENT = 35 };

static const char *const families[LANDMARK_KINDS] = {[LANDMARK_CAVE] = "landmarks/cave-",
                                                     [LANDMARK_RUIN] = "landmarks/ruin-",
                                                     [LANDMARK_TOWER] = "landmarks/tower-"};

static const uint8_t treasures[] = {ITEM_MASTER_BALL, ITEM_LEFTOVERS,   ITEM_CHOICE_BAND,
                                    ITEM_LUCKY_EGG,   ITEM_AMULET_COIN, ITEM_SHELL_BELL,
                                    ITEM_SCOPE_LENS,  ITEM_QUICK_CLAW};

static int draw_legend(struct rng *rng) {
    int chosen = SPECIES_NONE;
    for (int species = 1, count = 0; species < SPECIES_COUNT; species++)
        if (species_table[species].legendary && rng_chance(rng, 1, ++count))
            chosen = species;
    return chosen;
}

/* The nearest open with the first badge, and the rest with the second. */
void landmark_stock_map(struct things *things, uint64_t seed, struct point map) {
    struct rng rng =
        rng_stream(rng_stream(seed, RNG_DUNGEONS, map.x, map.y).state, RNG_SITES, 0, 0);
    int distance = world_distance_from_home(map);
    if (distance >= NEAREST && rng_chance(&rng, ENTRANCE_PERCENT, 100))
        things_add(things,
                   (struct thing){.kind = THING_LANDMARK, .badges = distance == NEAREST ? 1 : 2});
}

/* The better the prize, the deeper it lies. */
struct landmark landmark_at(uint64_t seed, struct point map) {
    struct rng rng = rng_stream(seed, RNG_DUNGEONS, map.x, map.y);
    enum landmark_kind kind = (enum landmark_kind)rng_below(&rng, LANDMARK_KINDS);
    if (world_distance_from_home(map) >= LANDMARK_LEGEND_DISTANCE && rng_chance(&rng, 2, 3))
        return (struct landmark){kind, DUNGEON_FLOORS_MAX, PRIZE_LEGEND, draw_legend(&rng)};
    if (rng_chance(&rng, 1, 2))
        return (struct landmark){kind, 2, PRIZE_DRAFT, 0};
    return (struct landmark){kind, 1, PRIZE_ITEM, treasures[rng_below(&rng, COUNT_OF(treasures))]};
}

struct level *landmark_level(uint64_t seed, struct point map, int floor) {
    struct landmark landmark = landmark_at(seed, map);
    struct rng rng =
        rng_stream(rng_stream(seed, RNG_DUNGEONS, map.x, map.y).state, RNG_LEVEL, 0, 0);
    if (floor == landmark.floors - 2)
        return cave_generate(&rng);
    /* The first and the last are never the same. */
    int count = builtin_count(families[landmark.kind]);
    int first = rng_below(&rng, count);
    int last = (first + rng_between(&rng, 1, count - 1)) % count;
    return builtin_level(families[landmark.kind], floor == 0 ? first : last);
}

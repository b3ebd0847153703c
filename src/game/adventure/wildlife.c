/* wildlife.c - which creatures live where. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/wildlife.h"

#include "world/world.h"

enum {
    /* The sum of base stats that is fair at a level. */
    STAT_TOTAL_AT_START = 290,
    STAT_TOTAL_PER_LEVEL = 8,
    ITEM_EVOLUTION_LEVEL = 28,
    OUTGROWN_AFTER_LEVELS = 4,
    /* In each world one family in so many thrives, and is that much commoner than the rest. */
    FAMILIES_PER_THRIVING = 3,
    THRIVING_WEIGHT = 16,
    MAPS_PER_LEGEND = 2,
    COMMON_ITEM_PERCENT = 50,
    RARE_ITEM_PERCENT = 5,
};

static const uint8_t habitats[REGION_COUNT] = {
    [REGION_MEADOW] = HABITAT_GRASSLAND,  [REGION_FOREST] = HABITAT_FOREST,
    [REGION_LAKES] = HABITAT_WATERS_EDGE, [REGION_MOUNTAINS] = HABITAT_MOUNTAIN,
    [REGION_COAST] = HABITAT_SEA,         [REGION_BADLANDS] = HABITAT_ROUGH_TERRAIN,
    [REGION_CAVES] = HABITAT_CAVE,        [REGION_PARKLAND] = HABITAT_URBAN,
};

bool wildlife_lives_in(int species, enum region region, bool in_water) {
    const struct species *row = &species_table[species];
    /* Every pond has a water's edge, and so does the coast's grass. */
    bool at_edge = in_water ? region != REGION_COAST : region == REGION_COAST;
    bool at_home = row->habitat == habitats[region] || row->habitat == HABITAT_RARE ||
                   (at_edge && row->habitat == HABITAT_WATERS_EDGE);
    if (!at_home || row->legendary)
        return false;
    bool swims = species_has_type(species, TYPE_WATER) || row->habitat == HABITAT_SEA;
    bool only_swims = swims && (row->shape == SHAPE_FISH || row->shape == SHAPE_TENTACLES ||
                                row->shape == SHAPE_SQUIGGLE);
    return in_water ? swims : !only_swims;
}

static int level_of(const struct evolution *evolution) {
    return evolution->way == EVOLVE_BY_ITEM ? ITEM_EVOLUTION_LEVEL : evolution->need;
}

bool wildlife_suits_level(int species, int level) {
    if (species_stat_total(species) > STAT_TOTAL_AT_START + STAT_TOTAL_PER_LEVEL * level)
        return false;
    return !species_table[species].evolves_from || level >= level_of(species_origin(species));
}

bool wildlife_is_outgrown(int species, int level) {
    const struct evolution *evolution = species_next_evolution(species, NULL);
    return evolution && level >= level_of(evolution) + OUTGROWN_AFTER_LEVELS;
}

/* What is hard to catch is rare, but less so with every map from home. */
int wildlife_weight(int species, struct haunt haunt) {
    if (!wildlife_lives_in(species, haunt.region, haunt.in_water) ||
        !wildlife_suits_level(species, haunt.level))
        return 0;
    const struct species *row = &species_table[species];
    int weight = 1 + row->catch_rate / 16 + int_min(haunt.distance, 40);
    bool scarce = row->habitat == HABITAT_RARE || wildlife_is_outgrown(species, haunt.level);
    return scarce ? weight : weight * 4;
}

static bool thrives(uint64_t seed, int species) {
    struct rng rng = rng_stream(seed, RNG_FAUNA, species_first_form(species), 0);
    return rng_chance(&rng, 1, FAMILIES_PER_THRIVING);
}

int wildlife_draw(uint64_t seed, struct haunt haunt, struct rng *rng) {
    int chosen = SPECIES_NONE;
    /* Where nothing is small enough, the smallest will do. */
    for (; chosen == SPECIES_NONE; haunt.level++) {
        for (int species = 1, total = 0; species < SPECIES_COUNT; species++) {
            int weight = wildlife_weight(species, haunt);
            if (weight > 0 && thrives(seed, species))
                weight *= THRIVING_WEIGHT;
            total += weight;
            if (weight > 0 && rng_chance(rng, weight, total))
                chosen = species;
        }
    }
    return chosen;
}

int wildlife_draw_admitted(const struct variant *variant, int level, struct rng *rng) {
    int chosen = SPECIES_NONE;
    for (; chosen == SPECIES_NONE; level++)
        for (int species = 1, count = 0; species < SPECIES_COUNT; species++)
            if (!species_table[species].legendary && variant_admits(variant, species) &&
                wildlife_suits_level(species, level) && rng_chance(rng, 1, ++count))
                chosen = species;
    return chosen;
}

struct creature wildlife_make(int species, int level, struct rng *rng) {
    const uint8_t *items = species_table[species].wild_items;
    struct creature creature = creature_make(species, level, rng);
    int draw = rng_below(rng, 100);
    if (draw < COMMON_ITEM_PERCENT || items[0] == items[1])
        creature.item = items[0];
    else if (draw < COMMON_ITEM_PERCENT + RARE_ITEM_PERCENT)
        creature.item = items[1];
    return creature;
}

int wildlife_legend_at(uint64_t seed, struct point map) {
    struct rng rng = rng_stream(seed, RNG_LEGENDS, map.x, map.y);
    if (world_distance_from_home(map) < LEGEND_DISTANCE || !rng_chance(&rng, 1, MAPS_PER_LEGEND))
        return SPECIES_NONE;
    int chosen = SPECIES_NONE;
    for (int species = 1, count = 0; species < SPECIES_COUNT; species++)
        if (species_table[species].legendary && rng_chance(&rng, 1, ++count))
            chosen = species;
    return chosen;
}

/* species.h - the 386 species: what they are, learn and become. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_SPECIES_H
#define POKEROGUEC_DEX_SPECIES_H
#include "dex/abilities.h"
#include "dex/stats.h"
#include "dex/types.h"

/* The numbers are those of the National Dex, and saves hold them. */
enum species_id {
    SPECIES_NONE,
#define SPECIES(id, ...) SPECIES_##id,
#include "data/dex/species.def"
#undef SPECIES
    SPECIES_COUNT
};

enum growth {
    GROWTH_FAST,
    GROWTH_MEDIUM_FAST,
    GROWTH_MEDIUM_SLOW,
    GROWTH_SLOW,
    GROWTH_ERRATIC,
    GROWTH_FLUCTUATING,
};

enum habitat {
    HABITAT_CAVE,
    HABITAT_FOREST,
    HABITAT_GRASSLAND,
    HABITAT_MOUNTAIN,
    HABITAT_RARE,
    HABITAT_ROUGH_TERRAIN,
    HABITAT_SEA,
    HABITAT_URBAN,
    HABITAT_WATERS_EDGE,
    HABITAT_COUNT
};

enum body_shape {
    SHAPE_BALL,
    SHAPE_SQUIGGLE, /* a serpent */
    SHAPE_FISH,
    SHAPE_ARMS, /* a head with arms */
    SHAPE_BLOB,
    SHAPE_UPRIGHT, /* two legs and a tail */
    SHAPE_LEGS,    /* a head with legs */
    SHAPE_QUADRUPED,
    SHAPE_WINGS,
    SHAPE_TENTACLES,
    SHAPE_HEADS, /* several bodies */
    SHAPE_HUMANOID,
    SHAPE_BUG_WINGS,
    SHAPE_ARMOR, /* an insect or a shellfish */
};

struct species {
    uint64_t machines; /* a bit for each that it can use, from ITEM_TM01 */
    uint16_t first_lesson;
    uint8_t lesson_count;
    uint16_t evolves_from; /* SPECIES_NONE for the first of a family */
    uint16_t weight_hectograms;
    uint16_t base_experience;
    uint8_t base_stats[STAT_COUNT];
    uint8_t effort_yield[STAT_COUNT];
    uint8_t types[2];      /* the second may be TYPE_NONE */
    uint8_t abilities[2];  /* the second may be ABILITY_NONE */
    uint8_t wild_items[2]; /* held commonly and rarely, or always if they are the same */
    uint8_t catch_rate;
    int16_t female_eighths; /* -1 without genders */
    uint8_t growth;
    uint8_t habitat;
    uint8_t shape;
    bool legendary;
};

extern const struct species species_table[SPECIES_COUNT];

/* A move learnt at a level. */
struct lesson {
    uint16_t move;
    uint8_t level;
};
enum { LESSONS_MAX = 32 };

/* Its `lesson_count` lessons, by level. A move may come more than once. */
const struct lesson *species_lessons(int species);
/* The different moves that it learns up to `level`, in that order. Returns how many. */
int species_moves_by_level(int species, int level, uint16_t moves[LESSONS_MAX]);
/* False for an item that is not a machine. */
bool species_can_use_machine(int species, int item);
bool species_has_type(int species, int type);
/* A bit for each of its types. */
unsigned species_type_set(int species);
bool species_share_a_type(int species, int other);
int species_stat_total(int species);
int species_first_form(int species);

/* Every way but EVOLVE_BY_ITEM needs a level. */
enum evolution_way {
    EVOLVE_BY_LEVEL,
    EVOLVE_BY_ITEM,
    EVOLVE_BY_HIGHER_ATTACK, /* than Defense */
    EVOLVE_BY_HIGHER_DEFENSE,
    EVOLVE_BY_EQUAL_STATS,
    EVOLVE_BY_EVEN_GENES, /* the sum of the IVs */
    EVOLVE_BY_ODD_GENES,
    EVOLVE_BY_SHEDDING, /* left behind when the creature evolves otherwise */
};

struct evolution {
    uint16_t from;
    uint16_t into;
    uint8_t way;
    uint8_t need; /* the level or the item */
};

/* The ways in which `species` evolves: start with NULL, and pass each result back until NULL. */
const struct evolution *species_next_evolution(int species, const struct evolution *previous);
/* How `species` comes about; NULL for the first of a family. */
const struct evolution *species_origin(int species);

#endif

/* species.c - the tables of species, lessons and evolutions. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/species.h"

#include "base/arith.h"
#include "dex/items.h"
#include "dex/moves.h"

#include <stddef.h>

const struct species species_table[SPECIES_COUNT] = {
#define SPECIES(id, ...) [SPECIES_##id] = {__VA_ARGS__},
#include "data/dex/species.def"
#undef SPECIES
};

static const struct lesson lessons[] = {
#define AT(level, move) {MOVE_##move, (level)},
#include "data/dex/learnsets.def"
#undef AT
};

static const struct evolution evolutions[] = {
#define EVOLUTION(from, into, way, need) {SPECIES_##from, SPECIES_##into, EVOLVE_BY_##way, (need)},
#include "data/dex/evolutions.def"
#undef EVOLUTION
};

const struct lesson *species_lessons(int species) {
    return &lessons[species_table[species].first_lesson];
}

int species_moves_by_level(int species, int level, uint16_t moves[LESSONS_MAX]) {
    const struct lesson *lesson = species_lessons(species);
    const struct lesson *end = lesson + species_table[species].lesson_count;
    bool listed[MOVE_COUNT] = {false};
    int count = 0;
    for (; lesson < end && lesson->level <= level; lesson++) {
        moves[count] = lesson->move;
        count += !listed[lesson->move];
        listed[lesson->move] = true;
    }
    return count;
}

bool species_can_use_machine(int species, int item) {
    return item_table[item].kind == ITEM_KIND_MACHINE &&
           species_table[species].machines >> (item - ITEM_TM01) & 1;
}

bool species_has_type(int species, int type) {
    return species_table[species].types[0] == type || species_table[species].types[1] == type;
}

unsigned species_type_set(int species) {
    const uint8_t *types = species_table[species].types;
    return (1U << types[0] | 1U << types[1]) & ~(1U << TYPE_NONE);
}

bool species_share_a_type(int species, int other) {
    return (species_type_set(species) & species_type_set(other)) != 0;
}

int species_stat_total(int species) {
    int total = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        total += species_table[species].base_stats[stat];
    return total;
}

int species_first_form(int species) {
    while (species_table[species].evolves_from)
        species = species_table[species].evolves_from;
    return species;
}

const struct evolution *species_next_evolution(int species, const struct evolution *previous) {
    const struct evolution *end = evolutions + COUNT_OF(evolutions);
    for (const struct evolution *next = previous ? previous + 1 : evolutions; next < end; next++)
        if (next->from == species)
            return next;
    return NULL;
}

const struct evolution *species_origin(int species) {
    for (int i = 0; i < COUNT_OF(evolutions); i++)
        if (evolutions[i].into == species)
            return &evolutions[i];
    return NULL;
}

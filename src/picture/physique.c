/* physique.c - what the dex's figures suggest about how a species looks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/physique.h"

#include "dex/species.h"

#include <stddef.h>

/* Totals of base stats. */
enum { MIDDLE_FROM = 400, GROWN_FROM = 450, MIGHTY_FROM = 540 };

struct physique physique_of(int species) {
    bool evolved = species_table[species].evolves_from != SPECIES_NONE;
    bool evolves = species_next_evolution(species, NULL) != NULL;
    int total = species_stat_total(species), family = species_first_form(species);
    const uint8_t *stats = species_table[family].base_stats;
    return (struct physique){
        .family = family,
        .stature = !evolves && total >= GROWN_FROM   ? STATURE_GROWN
                   : evolved || total >= MIDDLE_FROM ? STATURE_MIDDLE
                                                     : STATURE_SMALL,
        .sturdy = stats[STAT_DEFENSE] > stats[STAT_SPEED],
        .young = evolves && total < GROWN_FROM,
        .mighty = total >= MIGHTY_FROM,
    };
}

/* shuffle.c - abilities and lessons dealt anew among the families. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/shuffle.h"

#include "base/rng.h"
#include "dex/moves.h"

enum { FEWEST_LESSONS = 9 };

/* Nobody is left with Splash, or with the best moves of a last form from level 1. */
static bool can_tutor(int species) {
    const struct species *row = &species_table[species];
    if (row->evolves_from || row->legendary || row->lesson_count < FEWEST_LESSONS)
        return false;
    for (const struct lesson *lesson = species_lessons(species); lesson->level == 1; lesson++)
        if (move_table[lesson->move].power > 0)
            return true;
    return false;
}

/* Wonder Guard is fair only with one HP, and one HP only with Wonder Guard. */
static bool can_lend_abilities(int species) { return species != SPECIES_SHEDINJA; }

static int draw(uint32_t shuffle, int species, int pile, bool (*is_fit)(int species)) {
    struct rng rng = rng_stream(shuffle, RNG_SHUFFLE, species_first_form(species), pile);
    for (;;) {
        int drawn = rng_between(&rng, 1, SPECIES_COUNT - 1);
        if (is_fit(drawn))
            return drawn;
    }
}

int shuffle_tutor(uint32_t shuffle, int species) {
    return shuffle == SHUFFLE_NONE ? species : draw(shuffle, species, 0, can_tutor);
}

const uint8_t *shuffle_abilities(uint32_t shuffle, int species) {
    if (shuffle != SHUFFLE_NONE && can_lend_abilities(species))
        species = draw(shuffle, species, 1, can_lend_abilities);
    return species_table[species].abilities;
}

/* variant.c - what sets one adventure apart: its rank, its challenges and its starters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/variant.h"

#include "base/markers.h"
#include "battle/growth.h"

enum { SCORE_PERCENT_PER_RANK = 10 };

const struct challenge challenge_table[CHALLENGE_COUNT] = {
#define CHALLENGE(id, ...) [CHALLENGE_##id] = {__VA_ARGS__},
#include "game/adventure/challenges.def"
#undef CHALLENGE
};

int variant_starter_count(const struct variant *variant) {
    int count = 0;
    while (count < STARTERS_MAX && variant->starters[count] != SPECIES_NONE)
        count++;
    return count;
}

int variant_score_percent(const struct variant *variant) {
    int percent = 100 + SCORE_PERCENT_PER_RANK * variant->rank;
    for (int challenge = 0; challenge < CHALLENGE_COUNT; challenge++)
        if (variant_has(variant, challenge))
            percent = percent * challenge_table[challenge].score_percent / 100;
    return percent;
}

bool variant_admits(const struct variant *variant, int species) {
    if (variant_has(variant, CHALLENGE_UNEVOLVED) && species_table[species].evolves_from)
        return false;
    return !variant_has(variant, CHALLENGE_MONOTYPE) ||
           species_has_type(species, variant->monotype);
}

int variant_evolution(const struct variant *variant, const struct creature *creature, int item) {
    int into = growth_evolution(creature, item);
    return variant_admits(variant, into) ? into : SPECIES_NONE;
}

void variant_codec(struct codec *codec, struct variant *variant) {
    codec_u8(codec, &variant->rank, 0, RANK_MAX);
    codec_u16(codec, &variant->challenges, 0, (1 << CHALLENGE_COUNT) - 1);
    codec_u8(codec, &variant->monotype, 0, TYPE_COUNT - 1);
    for (int i = 0; i < STARTERS_MAX; i++)
        codec_u16(codec, &variant->starters[i], SPECIES_NONE, SPECIES_COUNT - 1);
}

/* daily.c - what sets one day's adventure apart. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/daily.h"

enum { HIGHEST_RANK = 8 };

/* Those that anyone can finish in a sitting. One type has so many faces that it comes twice. */
static const uint8_t challenges[] = {CHALLENGE_MONOTYPE,  CHALLENGE_MONOTYPE, CHALLENGE_INVERSE,
                                     CHALLENGE_SHUFFLED,  CHALLENGE_SOLO,     CHALLENGE_UNEVOLVED,
                                     CHALLENGE_NO_CHARMS, CHALLENGE_SPRINT};

/* One that works for whichever party the day brings. */
static int draw_charm(struct rng *rng) {
    for (;;) {
        int charm = rng_between(rng, CHARM_NONE + 1, CHARM_COUNT - 1);
        if (charm_table[charm].traits & CHARM_SUITS_BOSSES)
            return charm;
    }
}

void daily_set_rule(struct setup *setup) {
    enum { BY_RANK, BY_CHALLENGE, BY_CHARM, KINDS };
    struct rng rng = rng_stream(setup->seed, RNG_DAILY, 0, 0);
    struct variant *variant = &setup->variant;
    *variant = (struct variant){0};
    setup->charm = CHARM_NONE;
    switch (setup->seed % KINDS) {
    case BY_RANK:
        variant->rank = (uint8_t)rng_between(&rng, 1, HIGHEST_RANK);
        break;
    case BY_CHALLENGE:
        variant->challenges = (uint16_t)(1U << challenges[rng_below(&rng, COUNT_OF(challenges))]);
        if (variant_has(variant, CHALLENGE_MONOTYPE))
            variant->monotype = (uint8_t)rng_below(&rng, TYPE_COUNT);
        break;
    default:
        setup->charm = (uint8_t)draw_charm(&rng);
        break;
    }
}

/* traveller.h - someone who walks the world: the player, or the rival. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_TRAVELLER_H
#define POKEROGUEC_GAME_ADVENTURE_TRAVELLER_H
#include "base/grid.h"
#include "battle/state.h"
#include "game/adventure/variant.h"

struct traveller {
    struct point map; /* even while inside a building there */
    int party_count;
    struct creature party[PARTY_MAX]; /* in PHASE_BATTLE, the battle's copy is the one to show */
    uint8_t bag[ITEM_COUNT];
    int money;
    uint8_t badges; /* a bit for each gym */
    struct charms charms;
    struct variant variant; /* as much of the setup's as binds them; not saved */
};

static inline bool traveller_has_badge(const struct traveller *traveller, int gym) {
    return (traveller->badges >> gym & 1) != 0;
}

static inline bool traveller_may_gain_charm(const struct traveller *traveller, int charm) {
    return !variant_has(&traveller->variant, CHALLENGE_NO_CHARMS) &&
           !charms_include(&traveller->charms, charm);
}

int traveller_badge_count(const struct traveller *traveller);
/* The level cap that its badges give. */
int traveller_level_cap(const struct traveller *traveller);
/* The highest level in its party, and how many different types that has. */
int traveller_top_level(const struct traveller *traveller);
int traveller_type_count(const struct traveller *traveller);

#endif

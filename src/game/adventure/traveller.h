/* traveller.h - someone who walks the world: the player, or the rival. */
#ifndef POKEROGUEC_GAME_ADVENTURE_TRAVELLER_H
#define POKEROGUEC_GAME_ADVENTURE_TRAVELLER_H
#include "base/grid.h"
#include "battle/state.h"

struct traveller {
    struct point map; /* even while inside a building there */
    int party_count;
    struct creature party[PARTY_MAX]; /* in PHASE_BATTLE, the battle's copy is the one to show */
    uint8_t bag[ITEM_COUNT];
    int money;
    uint8_t badges; /* a bit for each gym */
    struct charms charms;
};

static inline bool traveller_has_badge(const struct traveller *traveller, int gym) {
    return (traveller->badges >> gym & 1) != 0;
}

int traveller_badge_count(const struct traveller *traveller);
/* The level cap that its badges give. */
int traveller_level_cap(const struct traveller *traveller);

#endif

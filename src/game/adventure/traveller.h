/* traveller.h - what someone who walks the world has with them. The player is one. */
#ifndef POKEROGUEC_GAME_ADVENTURE_TRAVELLER_H
#define POKEROGUEC_GAME_ADVENTURE_TRAVELLER_H
#include "battle/state.h"

struct traveller {
    int party_count;
    struct creature party[PARTY_MAX]; /* in PHASE_BATTLE, the battle's copy is the one to show */
    uint8_t bag[ITEM_COUNT];
    int money;
    uint8_t badges; /* a bit for each gym */
    struct charms charms;
};

#endif

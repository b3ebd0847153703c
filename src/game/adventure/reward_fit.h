/* reward_fit.h - whom in a party a reward suits, and by how much. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_REWARD_FIT_H
#define POKEROGUEC_GAME_ADVENTURE_REWARD_FIT_H
#include "game/adventure/charm_fit.h"
#include "game/adventure/draft_state.h"

enum { FIT_ANYONE = PARTY_MAX };

struct reward_fit {
    bool is_of_use; /* and there is room for it */
    int member;     /* whom it suits best, or FIT_ANYONE */
    /* The attack of that member's which gains most, or which a machine's is set against, and the
     * change in damage; MOVE_NONE if there is none. */
    int move, percent;
    int against; /* for a machine, the type of foe that this holds for, or TYPE_NONE for any */
    int slot;    /* the move or the charm that would best make way for it */
    /* Roughly the thousandths that it adds to the strength of one member. */
    int worth;
};

struct reward_fit reward_fit(const struct traveller *traveller, struct reward reward);
/* The same as its `is_of_use`, and quicker. */
bool reward_fit_is_of_use(const struct traveller *traveller, struct reward reward);

#endif

/* charm_fit.h - how well a charm suits a traveller, going by its perks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_CHARM_FIT_H
#define POKEROGUEC_GAME_ADVENTURE_CHARM_FIT_H
#include "game/adventure/traveller.h"

/* A bit for each member that could make use of it, given the party's moves and other charms. */
int charm_fit_members(const struct traveller *traveller, int charm);
/* What it adds to the damage of a member's attack whatever the foe and the turn; often 0. */
int charm_fit_damage_percent(const struct traveller *traveller, int charm, int member, int move);
/* Of those charms together, with all that they do for each other, as in struct reward_fit. */
int charm_fit_worth(const struct traveller *traveller, const struct charms *charms);
/* How many other charms of its family there are among these. */
int charm_fit_kindred(const struct charms *charms, int charm);

/* The ways in which a charm can be added: one, or with no room one for each that it may replace. */
static inline int charm_fit_ways(const struct charms *charms) {
    return charms->count == CHARMS_MAX ? CHARMS_MAX : 1;
}

static inline struct charms charm_fit_with(struct charms charms, int charm, int way) {
    if (charms.count == CHARMS_MAX)
        charms_remove(&charms, way);
    charms_add(&charms, charm);
    return charms;
}

#endif

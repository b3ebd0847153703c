/* perks.h - asking which perks apply at a point. Nothing here draws a random number. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_PERKS_H
#define POKEROGUEC_BATTLE_PERKS_H
#include "battle/state.h"

#include <stddef.h>

struct strike;

/* A walk over the perks of `side`, with the ability that it had at the start. `strike` is the move
 * in question, or NULL at a point that has none. */
struct perk_search {
    const struct battle *battle;
    const struct strike *strike;
    int side;
    uint64_t points;
    const struct perk *next, *end; /* of the row in hand */
    int rows_done;
};

static inline struct perk_search perks_search(const struct battle *battle, int side,
                                              enum perk_point point, const struct strike *strike) {
    const struct perk *row = ability_perks[battle_fighter(battle, side)->ability];
    return (struct perk_search){battle, strike, side, POINT_BIT(point), row, row + PERKS_PER_ROW,
                                0};
}

/* The next that applies as things stand now, or NULL. */
const struct perk *perks_next(struct perk_search *search);

/* Most creatures have nothing to say at most points, so each question is answered inline then. */

const struct perk *perks_find_slowly(const struct battle *battle, int side, enum perk_point point,
                                     const struct strike *strike);

static inline const struct perk *perks_find(const struct battle *battle, int side,
                                            enum perk_point point, const struct strike *strike) {
    return fighter_has_perk(battle_fighter(battle, side), point)
               ? perks_find_slowly(battle, side, point, strike)
               : NULL;
}

int perks_scale_slowly(const struct battle *battle, int side, enum perk_point point,
                       const struct strike *strike, int value);

/* By the `percent` of each in turn. */
static inline int perks_scale(const struct battle *battle, int side, enum perk_point point,
                              const struct strike *strike, int value) {
    return fighter_has_perk(battle_fighter(battle, side), point)
               ? perks_scale_slowly(battle, side, point, strike, value)
               : value;
}

int perks_sum_slowly(const struct battle *battle, int side, enum perk_point point,
                     const struct strike *strike);

/* Of the `amount` of each. */
static inline int perks_sum(const struct battle *battle, int side, enum perk_point point,
                            const struct strike *strike) {
    return fighter_has_perk(battle_fighter(battle, side), point)
               ? perks_sum_slowly(battle, side, point, strike)
               : 0;
}

/* The first whose `ailments` have that one, or NULL. */
const struct perk *perks_for_ailment(const struct battle *battle, int side, enum perk_point point,
                                     int ailment);

static inline const struct perk *perks_block_ailment(const struct battle *battle, int side,
                                                     int ailment) {
    return fighter_has_perk(battle_fighter(battle, side), POINT_BLOCKS_AILMENTS)
               ? perks_for_ailment(battle, side, POINT_BLOCKS_AILMENTS, ailment)
               : NULL;
}

/* The first at one of the points away from the turn, or NULL. */
const struct perk *perks_of_creature(const struct creature *creature, enum perk_point point);
/* Likewise, of the charms from number *from on, which it moves past that charm. */
const struct perk *perks_of_charms(const struct charms *charms, enum perk_point point, int *from);

#endif

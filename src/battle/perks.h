/* perks.h - asking which perks apply at a point. Nothing here draws a random number. */
#ifndef POKEROGUEC_BATTLE_PERKS_H
#define POKEROGUEC_BATTLE_PERKS_H
#include "battle/state.h"

#include <stddef.h>

struct strike;

/* A walk over the perks that `side` had when it began. `strike` is the move in question, or NULL
 * at a point that has none. */
struct perk_search {
    const struct battle *battle;
    const struct strike *strike;
    int side;
    enum perk_point point;
    const struct perk *rows[2]; /* the ability's, then the item's */
    int next;
};

static inline struct perk_search perks_search(const struct battle *battle, int side,
                                              enum perk_point point, const struct strike *strike) {
    const struct fighter *fighter = battle_fighter(battle, side);
    return (struct perk_search){
        battle, strike, side, point,
        .rows = {ability_perks[fighter->ability], item_perks[fighter->item]}};
}

/* The next that applies as things stand now, or NULL. */
const struct perk *perks_next(struct perk_search *search);

/* Most creatures have nothing to say at most points, so each question is answered inline then. */

static inline const struct perk *perks_find(const struct battle *battle, int side,
                                            enum perk_point point, const struct strike *strike) {
    if (!fighter_has_perk(battle_fighter(battle, side), point))
        return NULL;
    struct perk_search search = perks_search(battle, side, point, strike);
    return perks_next(&search);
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

#endif

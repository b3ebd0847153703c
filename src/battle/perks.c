/* perks.c - asking which perks apply at a point. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/perks.h"

#include "battle/perk_conditions.h"

/* Far above any stat or HP, and low enough that what follows fits an int. */
enum { SCALED_MAX = 1000000 };

/* After the ability's row come the item's and then each charm's, of those that have the point. */
static const struct perk *next_row(struct perk_search *search) {
    const struct team *team = &search->battle->teams[search->side];
    if (search->rows_done == 0) {
        search->rows_done++;
        if (item_points[team->fighter.item] & search->points)
            return item_perks[team->fighter.item];
    }
    if (!(team->fighter.charm_points & search->points))
        return NULL;
    while (search->rows_done <= team->charms.count) {
        int charm = team->charms.list[search->rows_done++ - 1];
        if (charm_points[charm] & search->points)
            return charm_perks[charm];
    }
    return NULL;
}

const struct perk *perks_next(struct perk_search *search) {
    for (;;) {
        while (search->next < search->end && search->next->point != POINT_NONE) {
            const struct perk *perk = search->next++;
            if (search->points & POINT_BIT(perk->point) && perk_applies(search, perk))
                return perk;
        }
        const struct perk *row = next_row(search);
        if (!row)
            return NULL;
        search->next = row;
        search->end = row + PERKS_PER_ROW;
    }
}

const struct perk *perks_find_slowly(const struct battle *battle, int side, enum perk_point point,
                                     const struct strike *strike) {
    struct perk_search search = perks_search(battle, side, point, strike);
    return perks_next(&search);
}

int perks_scale_slowly(const struct battle *battle, int side, enum perk_point point,
                       const struct strike *strike, int value) {
    struct perk_search search = perks_search(battle, side, point, strike);
    for (const struct perk *perk; (perk = perks_next(&search));)
        value = int_min(value, SCALED_MAX) * perk_percent(&search, perk) / 100;
    return value;
}

int perks_sum_slowly(const struct battle *battle, int side, enum perk_point point,
                     const struct strike *strike) {
    struct perk_search search = perks_search(battle, side, point, strike);
    int sum = 0;
    for (const struct perk *perk; (perk = perks_next(&search));)
        sum += perk->amount;
    return sum;
}

const struct perk *perks_for_ailment(const struct battle *battle, int side, enum perk_point point,
                                     int ailment) {
    struct perk_search search = perks_search(battle, side, point, NULL);
    const struct perk *perk = perks_next(&search);
    while (perk && !(perk->ailments >> ailment & 1))
        perk = perks_next(&search);
    return perk;
}

static const struct perk *in_row(const struct perk row[PERKS_PER_ROW], enum perk_point point) {
    for (int i = 0; i < PERKS_PER_ROW; i++)
        if (row[i].point == point)
            return &row[i];
    return NULL;
}

const struct perk *perks_of_creature(const struct creature *creature, enum perk_point point) {
    const struct perk *perk = in_row(ability_perks[creature->ability], point);
    return perk ? perk : in_row(item_perks[creature->item], point);
}

const struct perk *perks_of_charms(const struct charms *charms, enum perk_point point, int *from) {
    const struct perk *perk = NULL;
    while (!perk && *from < charms->count)
        perk = in_row(charm_perks[charms->list[(*from)++]], point);
    return perk;
}

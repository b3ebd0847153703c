/* perks.c - the tables of perks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/perks.h"

#include "dex/conditions.h"
#include "dex/species.h"

#include <stddef.h>

/* What the rows are written with. */
#define TYPE(id) (1u << TYPE_##id)
#define AILMENT(id) (1u << AILMENT_##id)
#define STAT(id) (1u << STAT_##id)
#define ANY_POISON (AILMENT(POISON) | AILMENT(TOXIC))
#define ANY_STATUS ((2u << LAST_STATUS) - 2)
#define FIVE_STATS ((1u << STAT_COUNT) - 1 - STAT(HP))
#define ANY_STAT ((1u << STAGED_STAT_COUNT) - 1)

#define ITEM(...)

#define ABILITY(id, description, ...) [ABILITY_##id] = {__VA_ARGS__},
#define PERK(...) {.point = POINT_##__VA_ARGS__},
const struct perk ability_perks[ABILITY_COUNT][PERKS_PER_ROW] = {
#include "dex/abilities.def"
};
#undef PERK
#undef ABILITY

#define HELD(id, price, description, ...) [ITEM_##id] = {__VA_ARGS__},
#define PERK(...) {.source = SOURCE_ITEM, .point = POINT_##__VA_ARGS__},
const struct perk item_perks[ITEM_COUNT][PERKS_PER_ROW] = {
#include "dex/items.def"
};
#undef PERK
#undef HELD

#define CHARM(id, family, rarity, traits, name, description, ...) [CHARM_##id] = {__VA_ARGS__},
#define PERK(...) {.source = SOURCE_CHARM, .point = POINT_##__VA_ARGS__},
const struct perk charm_perks[CHARM_COUNT][PERKS_PER_ROW] = {
#include "dex/charms.def"
};
#undef PERK
#undef CHARM

#define ABILITY(id, description, ...) [ABILITY_##id] = 0 __VA_ARGS__,
#define BIT_OF_FIRST(point, ...) POINT_BIT(point)
#define PERK(...) | BIT_OF_FIRST(POINT_##__VA_ARGS__, )
const uint64_t ability_points[ABILITY_COUNT] = {
#include "dex/abilities.def"
};

#define HELD(id, price, description, ...) [ITEM_##id] = 0 __VA_ARGS__,
const uint64_t item_points[ITEM_COUNT] = {
#include "dex/items.def"
};

#define CHARM(id, family, rarity, traits, name, description, ...) [CHARM_##id] = 0 __VA_ARGS__,
const uint64_t charm_points[CHARM_COUNT] = {
#include "dex/charms.def"
};

uint64_t charms_points(const struct charms *charms) {
    uint64_t all = 0;
    for (int i = 0; i < charms->count; i++)
        all |= charm_points[charms->list[i]];
    return all;
}

int perk_charm(const struct perk *perk) {
    return (int)((size_t)((const char *)perk - (const char *)charm_perks) / sizeof *charm_perks);
}

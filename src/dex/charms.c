/* charms.c - the table of charms, and a party's set of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/charms.h"

#include <string.h>

const struct charm charm_table[CHARM_COUNT] = {
#define BOSS CHARM_SUITS_BOSSES
#define COST CHARM_HAS_A_COST
#define WITHHELD CHARM_IS_WITHHELD
#define CHARM(id, family, rarity, traits, ...)                                                     \
    [CHARM_##id] = {FAMILY_##family, CHARM_##rarity, (traits)},
#include "dex/charms.def"
#undef CHARM
};

bool charms_include(const struct charms *charms, int charm) {
    return memchr(charms->list, charm, charms->count);
}

void charms_add(struct charms *charms, int charm) {
    charms->list[charms->count++] = (uint8_t)charm;
}

void charms_remove(struct charms *charms, int index) {
    charms->count--;
    memmove(&charms->list[index], &charms->list[index + 1], (size_t)(charms->count - index));
    charms->list[charms->count] = CHARM_NONE;
}

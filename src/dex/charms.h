/* charms.h - the charms: each changes a rule for a whole party, for the rest of a run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_CHARMS_H
#define POKEROGUEC_DEX_CHARMS_H
#include <stdbool.h>
#include <stdint.h>

enum charm_id {
    CHARM_NONE,
#define CHARM(id, ...) CHARM_##id,
#include "dex/charms.def"
#undef CHARM
    CHARM_COUNT
};

/* Charms of one family feed each other. */
enum charm_family {
    FAMILY_WEATHER,
    FAMILY_STATUS,
    FAMILY_SWITCHING,
    FAMILY_CRITICAL,
    FAMILY_LOW_HP,
    FAMILY_SET_UP,
    FAMILY_ONE_TYPE,
    FAMILY_MANY_TYPES,
    FAMILY_CATCHING,
    FAMILY_MONEY,
    FAMILY_EXPLORING,
    FAMILY_COUNT
};

enum charm_rarity { CHARM_COMMON, CHARM_UNCOMMON, CHARM_RARE };

enum charm_trait {
    CHARM_HAS_A_COST = 1 << 0,
    CHARM_SUITS_BOSSES = 1 << 1, /* it works for any team, in a single battle */
    CHARM_IS_WITHHELD = 1 << 2,  /* no draft or encounter gives it */
};

struct charm {
    uint8_t family;
    uint8_t rarity;
    uint8_t traits;
};

extern const struct charm charm_table[CHARM_COUNT];

static inline bool charm_is_offered(int charm) {
    return !(charm_table[charm].traits & CHARM_IS_WITHHELD);
}

enum { CHARMS_MAX = 8 };

/* Those that one party carries, all different, in the order in which they came. */
struct charms {
    uint8_t count;
    uint8_t list[CHARMS_MAX];
};

bool charms_include(const struct charms *charms, int charm);
/* There must be room, and it must be new. */
void charms_add(struct charms *charms, int charm);
void charms_remove(struct charms *charms, int index);

#endif

/* types.h - the seventeen types and how they meet. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_TYPES_H
#define POKEROGUEC_DEX_TYPES_H
#include "base/markers.h"

#include <stdbool.h>
#include <stdint.h>

/* TYPE_NONE is a missing second type, or the type of a move without one. Saves hold the numbers,
 * that one too, so with a new type they would have to be converted. */
enum type {
#define TYPE(id, ...) TYPE_##id,
#include "data/dex/types.def"
#undef TYPE
    TYPE_COUNT,
    TYPE_NONE = TYPE_COUNT
};

/* The damage of [attack] to [defender] in halves: 0, 1, 2 or 4. */
extern const uint8_t type_chart[TYPE_COUNT + 1][TYPE_COUNT + 1];

enum { EFFECTIVENESS_NORMAL = 4 };

/* An entry of that chart, or of its `inverse`: there a weakness resists, and a resistance or an
 * immunity is a weakness. */
static inline int type_halves(bool inverse, int attack, int defender) {
    int halves = type_chart[attack][defender];
    if (SELDOM(inverse) && halves != 2)
        return halves > 2 ? 1 : 4;
    return halves;
}

/* In quarters: 0, 1, 2, 4, 8 or 16. */
static inline int type_effectiveness(bool inverse, int attack, const uint8_t defender[2]) {
    return type_halves(inverse, attack, defender[0]) * type_halves(inverse, attack, defender[1]);
}

/* Whether its moves use Sp. Atk and Sp. Def. */
static inline bool type_is_special(int type) {
    enum {
        SPECIAL = 1 << TYPE_FIRE | 1 << TYPE_WATER | 1 << TYPE_GRASS | 1 << TYPE_ELECTRIC |
                  1 << TYPE_ICE | 1 << TYPE_PSYCHIC | 1 << TYPE_DRAGON | 1 << TYPE_DARK
    };
    return SPECIAL >> type & 1;
}

#endif

/* stats.h - a creature's stats, and the natures that tilt them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_STATS_H
#define POKEROGUEC_DEX_STATS_H
#include <stdint.h>

enum stat_id {
    STAT_HP,
    STAT_ATTACK,
    STAT_DEFENSE,
    STAT_SP_ATTACK,
    STAT_SP_DEFENSE,
    STAT_SPEED,
    STAT_COUNT,
    /* These two exist only as stages in a battle. */
    STAT_ACCURACY = STAT_COUNT,
    STAT_EVASION,
    STAGED_STAT_COUNT
};

/* Saves hold the numbers. */
enum nature_id {
#define NATURE(id, raised, lowered) NATURE_##id,
#include "data/dex/natures.def"
#undef NATURE
    NATURE_COUNT
};

/* A nature that raises and lowers the same stat does neither. */
struct nature {
    uint8_t raised;
    uint8_t lowered;
};

extern const struct nature nature_table[NATURE_COUNT];

#endif

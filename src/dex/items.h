/* items.h - what a bag can hold. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_ITEMS_H
#define POKEROGUEC_DEX_ITEMS_H
#include <stdint.h>

/* Saves hold the numbers, so the machines, which come first from ITEM_TM01, cannot be added to. */
enum item_id {
    ITEM_NONE,
#define MACHINE(id, ...) ITEM_##id,
#include "data/dex/machines.def"
#undef MACHINE
#define ITEM(id, ...) ITEM_##id,
#define HELD ITEM
#include "dex/items.def"
#undef HELD
#undef ITEM
    ITEM_COUNT
};

enum item_kind {
    ITEM_KIND_NONE,
    ITEM_KIND_BALL,
    ITEM_KIND_HEALS,
    ITEM_KIND_HEALS_AND_CURES,
    ITEM_KIND_CURES,
    ITEM_KIND_REVIVES,
    ITEM_KIND_REFILLS_MOVE,
    ITEM_KIND_REFILLS_MOVES,
    ITEM_KIND_EVOLVES,
    ITEM_KIND_MACHINE,
    ITEM_KIND_HELD,
};

struct item {
    uint8_t kind;
    uint16_t amount; /* a machine's move; items.def explains the others */
    uint16_t price;  /* 0 if it is not for sale */
};

extern const struct item item_table[ITEM_COUNT];

#endif

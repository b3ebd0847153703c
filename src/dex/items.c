/* items.c - the table of items. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/items.h"

#include "dex/moves.h"

const struct item item_table[ITEM_COUNT] = {
#define MACHINE(id, move, price) [ITEM_##id] = {ITEM_KIND_MACHINE, MOVE_##move, (price)},
#include "data/dex/machines.def"
#undef MACHINE
#define ITEM(id, kind, amount, price) [ITEM_##id] = {ITEM_KIND_##kind, (amount), (price)},
#define HELD(id, price, ...) ITEM(id, HELD, 0, price)
#include "dex/items.def"
#undef HELD
#undef ITEM
};

/* stats.c - the natures. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/stats.h"

const struct nature nature_table[NATURE_COUNT] = {
#define NATURE(id, raised, lowered) {STAT_##raised, STAT_##lowered},
#include "data/dex/natures.def"
#undef NATURE
};

/* stats.c - the natures. */
#include "dex/stats.h"

const struct nature nature_table[NATURE_COUNT] = {
#define NATURE(id, raised, lowered) {STAT_##raised, STAT_##lowered},
#include "data/dex/natures.def"
#undef NATURE
};

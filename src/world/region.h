/* region.h - the kinds of country, each some maps across. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_REGION_H
#define POKEROGUEC_WORLD_REGION_H
#include "base/grid.h"

#include <stdint.h>

enum region {
#define REGION(id, ...) REGION_##id,
#include "world/regions.def"
#undef REGION
};
enum { REGION_COUNT = REGION_PARKLAND + 1 };

struct region_info {
    const char *name;
    int shore, tree_line, rock_line, tall_grass, thicket; /* percentiles */
};
extern const struct region_info region_table[REGION_COUNT];

/* Map 0,0 is always meadow. */
enum region region_at(uint64_t seed, struct point map);

#endif

/* region.c - the kinds of country, each some maps across. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/region.h"

#include "base/markers.h"
#include "base/rng.h"

/* The offset keeps the division below away from negative numbers. */
enum { REGION_MAPS = 2, OFFSET = 1000 };

const struct region_info region_table[REGION_COUNT] = {
#define REGION(id, ...) [REGION_##id] = {__VA_ARGS__},
#include "world/regions.def"
#undef REGION
};

enum region region_at(uint64_t seed, struct point map) {
    if (map.x == 0 && map.y == 0)
        return REGION_MEADOW;
    /* Each map looks up a square near its own, which frays the squares' edges. */
    struct rng fray = rng_stream(seed, RNG_REGIONS, map.x, map.y);
    int x = (map.x + OFFSET + rng_chance(&fray, 1, 3)) / REGION_MAPS;
    int y = (map.y + OFFSET + rng_chance(&fray, 1, 3)) / REGION_MAPS;
    struct rng square = rng_stream(seed, RNG_REGIONS, x, y);
    return (enum region)rng_below(&square, REGION_COUNT);
}

/* landscape.h - a map's natural ground, before anything is built on it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_LANDSCAPE_H
#define POKEROGUEC_WORLD_LANDSCAPE_H
#include "base/rng.h"
#include "world/place.h"
#include "world/region.h"

/* Lakes in the hollows, mountains ringed by forest on the heights, tall grass where it is damp, and
 * boulders all round. */
void landscape_grow(struct place *place, struct rng *rng, enum region region);
/* Whether it has two stretches of tall grass, two clearings, a lake, a forest and a mountain. */
bool landscape_is_varied(const struct place *place);

#endif

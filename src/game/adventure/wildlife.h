/* wildlife.h - which creatures live where. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_WILDLIFE_H
#define POKEROGUEC_GAME_ADVENTURE_WILDLIFE_H
#include "game/adventure/state.h"

/* Legendary creatures live at least this many maps from 0,0. */
enum { LEGEND_DISTANCE = 11 };

/* What decides the creatures of a patch of grass or water. */
struct haunt {
    enum region region;
    bool in_water;
    int distance; /* from map 0,0 */
    int level;
};

/* Whether a species that is not legendary lives in that region, at some distance and level. */
bool wildlife_lives_in(int species, enum region region, bool in_water);
/* How often it is met, beside the others; 0 for never. */
int wildlife_weight(int species, struct haunt haunt);
/* Which species are common differs from seed to seed. */
int wildlife_draw(uint64_t seed, struct haunt haunt, struct rng *rng);
/* Any that suits the level and would join the player, wherever it lives. */
int wildlife_draw_admitted(const struct variant *variant, int level, struct rng *rng);
/* One as it is met, perhaps holding an item of its species. */
struct creature wildlife_make(int species, int level, struct rng *rng);
/* The legendary creature that waits on a map, or SPECIES_NONE. */
int wildlife_legend_at(uint64_t seed, struct point map);

/* Whether a species is neither too strong for a level nor evolved too early. */
bool wildlife_suits_level(int species, int level);
/* Whether it would usually have evolved by that level. */
bool wildlife_is_outgrown(int species, int level);

#endif

/* terrain.h - the kinds of ground, and what each costs to cross. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_TERRAIN_H
#define POKEROGUEC_WORLD_TERRAIN_H
#include <stdbool.h>
#include <stdint.h>

enum terrain {
#define TERRAIN(id, ...) TERRAIN_##id,
#include "world/terrain.def"
#undef TERRAIN
};
enum { TERRAIN_COUNT = TERRAIN_CRATE + 1 };

/* A column of the cost table. Saves hold these numbers. */
enum mover { MOVER_PLAYER, MOVER_HIKER, MOVER_SWIMMER, MOVER_TRAINER, MOVER_SURFER };
enum { MOVER_COUNT = MOVER_SURFER + 1 };

struct terrain_info {
    char glyph;
    uint8_t cost[MOVER_COUNT]; /* 0: cannot be entered */
};
extern const struct terrain_info terrain_table[TERRAIN_COUNT];

static inline int terrain_cost(enum terrain terrain, enum mover mover) {
    return terrain_table[terrain].cost[mover];
}

static inline bool terrain_is_building(enum terrain terrain) {
    return terrain == TERRAIN_MART || terrain == TERRAIN_CENTER || terrain == TERRAIN_GYM ||
           terrain == TERRAIN_LEAGUE;
}

#endif

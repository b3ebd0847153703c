/* terrain.c - the kinds of ground, and what each costs to cross. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/terrain.h"

const struct terrain_info terrain_table[TERRAIN_COUNT] = {
#define TERRAIN(id, glyph, ...) [TERRAIN_##id] = {(glyph), {__VA_ARGS__}},
#include "world/terrain.def"
#undef TERRAIN
};

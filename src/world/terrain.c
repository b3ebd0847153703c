/* terrain.c - the kinds of ground, and what each costs to cross. */
#include "world/terrain.h"

const struct terrain_info terrain_table[TERRAIN_COUNT] = {
#define TERRAIN(id, glyph, ...) [TERRAIN_##id] = {(glyph), {__VA_ARGS__}},
#include "world/terrain.def"
#undef TERRAIN
};

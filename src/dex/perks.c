/* perks.c - the tables of perks. */
#include "dex/perks.h"

#include "dex/conditions.h"
#include "dex/species.h"

_Static_assert(POINT_COUNT <= 64, "a set of points is one word");

/* What the rows are written with. */
#define TYPE(id) (1u << TYPE_##id)
#define AILMENT(id) (1u << AILMENT_##id)
#define STAT(id) (1u << STAT_##id)
#define ANY_POISON (AILMENT(POISON) | AILMENT(TOXIC))
#define ANY_STATUS ((2u << LAST_STATUS) - 2)
#define ANY_STAT ((1u << STAGED_STAT_COUNT) - 1)

#define ABILITY(id, description, ...) [ABILITY_##id] = {__VA_ARGS__},
#define PERK(...) {.point = POINT_##__VA_ARGS__},
const struct perk ability_perks[ABILITY_COUNT][PERKS_PER_ROW] = {
#include "dex/abilities.def"
};
#undef PERK
#undef ABILITY

#define ABILITY(id, description, ...) [ABILITY_##id] = 0 __VA_ARGS__,
#define BIT_OF_FIRST(point, ...) UINT64_C(1) << (point)
#define PERK(...) | BIT_OF_FIRST(POINT_##__VA_ARGS__, )
const uint64_t ability_points[ABILITY_COUNT] = {
#include "dex/abilities.def"
};

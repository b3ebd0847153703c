/* abilities.h - the abilities. */
#ifndef POKEROGUEC_DEX_ABILITIES_H
#define POKEROGUEC_DEX_ABILITIES_H

enum ability {
    ABILITY_NONE,
#define ABILITY(id, ...) ABILITY_##id,
#include "dex/abilities.def"
#undef ABILITY
    ABILITY_COUNT
};

#endif

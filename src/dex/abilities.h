/* abilities.h - the abilities. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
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

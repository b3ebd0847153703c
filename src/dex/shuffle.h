/* shuffle.h - abilities and lessons dealt anew among the families. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_SHUFFLE_H
#define POKEROGUEC_DEX_SHUFFLE_H
#include "dex/species.h"

/* Any other number is a deal, in which all of a family get the same. */
enum { SHUFFLE_NONE = 0 };

/* The species whose lessons `species` has. */
int shuffle_tutor(uint32_t shuffle, int species);
/* Two, of which the second may be ABILITY_NONE. */
const uint8_t *shuffle_abilities(uint32_t shuffle, int species);

#endif

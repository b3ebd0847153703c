/* dex_descriptions.h - what moves, abilities and items do, in sentences made from their rows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_DEX_DESCRIPTIONS_H
#define POKEROGUEC_TEXT_DEX_DESCRIPTIONS_H
#include "dex/species.h"

#include <stddef.h>

/* Enough for any of these in any language; a smaller buffer gets as many whole characters as fit.
 */
enum { DESCRIPTION_BYTES = 512 };

void describe_move(int move, char *out, size_t size);
void describe_item(int item, char *out, size_t size);
/* Such as "Raichu, with Thunder Stone", for the species that `evolution` leads to. */
void describe_evolution(const struct evolution *evolution, char *out, size_t size);
const char *describe_ability(int ability);
/* For an effectiveness in quarters; empty if it is normal. */
const char *describe_effectiveness(int effectiveness);

#endif

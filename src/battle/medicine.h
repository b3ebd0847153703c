/* medicine.h - items that heal a creature, in a battle or out of one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_MEDICINE_H
#define POKEROGUEC_BATTLE_MEDICINE_H
#include "battle/creature.h"
#include "dex/items.h"

bool item_is_medicine(int item);
/* Whether `item` would change anything. `slot` matters only to ITEM_KIND_REFILLS_MOVE. */
bool medicine_helps(const struct creature *creature, int item, int slot);
/* False, with no change, unless it helps. */
bool medicine_apply(struct creature *creature, int item, int slot);
/* Whether it cures confusion too, which only a battle knows of. */
bool medicine_cures_everything(int item);

#endif

/* held_items.h - held items being used up, lost, or changing hands. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_HELD_ITEMS_H
#define POKEROGUEC_BATTLE_TURN_HELD_ITEMS_H
#include "battle/turn/battler.h"

void item_use_up(struct battler *self);

/* After a hit on the foe itself. */
void item_steal(struct battler *user);
void item_knock_off(struct battler *user);

/* Each is false if the move failed. */
bool item_trick(struct battler *user);
bool item_recycle(struct battler *user);

#endif

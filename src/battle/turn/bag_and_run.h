/* bag_and_run.h - the orders that are neither a move nor a switch. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_BAG_AND_RUN_H
#define POKEROGUEC_BATTLE_TURN_BAG_AND_RUN_H
#include "battle/turn/battler.h"

/* A ball or a medicine. */
void use_bag_item(struct battler *self, struct order order);
void try_to_run(struct battler *self);

#endif

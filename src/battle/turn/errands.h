/* errands.h - the orders that are neither a move nor a switch. */
#ifndef POKEROGUEC_BATTLE_TURN_ERRANDS_H
#define POKEROGUEC_BATTLE_TURN_ERRANDS_H
#include "battle/turn/battler.h"

/* A ball or a medicine. */
void errand_use_item(struct battler *self, struct order order);
void errand_run(struct battler *self);

#endif

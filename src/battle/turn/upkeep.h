/* upkeep.h - the end of a turn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_UPKEEP_H
#define POKEROGUEC_BATTLE_TURN_UPKEEP_H
#include "battle/turn/battler.h"

/* Stops as soon as the battle is decided. */
void upkeep_run(struct battler pair[SIDE_COUNT]);

#endif

/* hidden_power.h - the type and power that a creature gives Hidden Power. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_HIDDEN_POWER_H
#define POKEROGUEC_BATTLE_HIDDEN_POWER_H
#include "battle/creature.h"

int hidden_power_type(const struct creature *creature);
int hidden_power_strength(const struct creature *creature);
/* Gives it that type whatever its IVs, which must not change afterwards. TYPE_NORMAL leaves the
 * type to them. */
void hidden_power_set_type(struct creature *creature, int type);

#endif

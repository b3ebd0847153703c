/* instinct.h - how good an order looks at a glance, with no looking ahead. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_INSTINCT_H
#define POKEROGUEC_BATTLE_INSTINCT_H
#include "battle/orders.h"

/* Roughly the percent of the foe's remaining HP that a legal order is worth; 0 if it is no use. A
 * switch is rated only against other switches. */
int instinct_rate(const struct battle *battle, int side, struct order order);
/* The mean damage of a damaging move, less for the turns or the HP that it costs. */
int instinct_damage(const struct battle *battle, int side, int move);

#endif

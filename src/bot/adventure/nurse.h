/* nurse.h - the bot looking after its party's health. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ADVENTURE_NURSE_H
#define POKEROGUEC_BOT_ADVENTURE_NURSE_H
#include "game/game.h"

/* The percent of its HP below which a member gets a potion. */
enum care { CARE_ON_THE_ROAD = 50, CARE_IN_THE_LEAGUE = 80 };

/* The party's readiness, in HP and in the PP of attacks: 100 only when it is all but fresh. */
int nurse_fitness_percent(const struct adventure *adventure);
/* The potion in the bag that best fits the creature's wounds, or ITEM_NONE. */
int nurse_pick_potion(const struct adventure *adventure, const struct creature *creature);
/* Medicine to give outside a battle; false if none is needed, or none is left. */
bool nurse_tend(const struct adventure *adventure, enum care care, struct command *out);

#endif

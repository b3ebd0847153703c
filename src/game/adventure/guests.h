/* guests.h - teams from outside the run, which stand in for some of its elites. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_GUESTS_H
#define POKEROGUEC_GAME_ADVENTURE_GUESTS_H
#include "game/adventure/recruiting.h"
#include "game/named_team.h"

/* Puts the guest's members, from its `first` on, in the places of an ordinary lineup. Each gets the
 * level and the sum of stats of the one that it replaces, and no stronger moves or more items. */
void guests_stand_in(struct lineup *lineup, const struct named_team *guest, int first);

#endif

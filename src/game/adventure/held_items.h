/* held_items.h - the items that the player's creatures hold. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_HELD_ITEMS_H
#define POKEROGUEC_GAME_ADVENTURE_HELD_ITEMS_H
#include "game/game.h"

enum refusal held_items_check_giving(const struct adventure *adventure,
                                     const struct creature *creature, int item);
enum refusal held_items_check_taking(const struct creature *creature);

/* From the bag, in exchange for whatever it held. */
void held_items_give(struct adventure *adventure, struct creature *creature, int item,
                     struct events *events);
/* Into the bag, if it holds one. Nobody leaves the player for good without this. */
void held_items_take(struct adventure *adventure, struct creature *creature, struct events *events);
/* Says what it holds, if anything. */
void held_items_tell(const struct creature *creature, struct events *events);

/* Gives each empty-handed member that finds things its chance, after a win. */
void held_items_pick_up(struct adventure *adventure, struct events *events);

#endif

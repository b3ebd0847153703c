/* dungeon_stock.h - the trainers, wild creatures and finds that the seed puts on a floor's marks.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DUNGEON_STOCK_H
#define POKEROGUEC_GAME_ADVENTURE_DUNGEON_STOCK_H
#include "game/game.h"

struct stock {
    enum mark_kind kind;
    int index; /* on its floor, in reading order */
    int which; /* the kind of trainer, the species or the item */
    int level; /* of a creature */
};

/* What is on a cell now; false if none of these, or outside a dungeon. */
bool dungeon_stock_at(const struct game *game, struct point cell, struct stock *out);

/* Clears a new floor of all that was taken on an earlier visit. */
void dungeon_stock_clear_taken(struct game *game);
/* Picks it up, or starts its battle. */
void dungeon_stock_meet(struct game *game, struct stock stock, struct events *events);
void dungeon_stock_face_wild(struct game *game, int species, struct events *events);
void dungeon_stock_take(struct game *game, int index);

#endif

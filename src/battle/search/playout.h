/* playout.h - playing a few turns ahead in a guessed world, and learning from how it went. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_PLAYOUT_H
#define POKEROGUEC_BATTLE_SEARCH_PLAYOUT_H
#include "battle/search/matchups.h"
#include "battle/search/tree.h"

/* It starts as zeros, but for the side that searches. */
struct playouts {
    int side;
    struct tree tree; /* one for all worlds, since the searcher cannot tell them apart */
    struct battle world;
    struct matchups matchups;
    /* Of the chances found in this world. The tree holds gains over their mean, so that an order
     * gets no credit for being tried in a kind world. */
    int64_t total;
    int count;
};

/* Guesses afresh at what `battle` hides. */
void playouts_enter_world(struct playouts *playouts, const struct battle *battle, struct rng *rng);
/* Plays `first` and a few turns more, and returns the chance of winning from there. */
int playouts_play(struct playouts *playouts, struct order first, struct rng luck);
/* How far a turn can move the chance in this world: about SURE_WIN if it is even, and little if it
 * is as good as decided. */
int playouts_stake(const struct playouts *playouts);

#endif

/* tree.h - how each order has fared at each point of a search, and which to try next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_TREE_H
#define POKEROGUEC_BATTLE_SEARCH_TREE_H
#include "battle/orders.h"

enum { TREE_EDGES = 1 << 13 };

struct edge {
    uint16_t tag; /* of its key */
    uint16_t visits;
    int32_t gain; /* in all, to the side that gave the order */
};

/* A hash table, in which a node is only a key. It starts as all zeros. */
struct tree {
    struct edge edges[TREE_EDGES];
};

/* What one side may do at a node. */
struct options {
    int count;
    struct order orders[ORDERS_MAX];
    int priors[ORDERS_MAX]; /* positive, and at most PRIOR_MAX */
    uint64_t keys[ORDERS_MAX];
};
enum { PRIOR_MAX = 1024 };

/* Of the node that `step` leads to. */
uint64_t tree_key(uint64_t parent, int step);
void tree_record(struct tree *tree, uint64_t key, int gain);
int tree_visits(const struct tree *tree, const struct options *options);

/* The option that has done best, allowing for those tried little. `stake` is the size of a gain
 * that matters. */
int tree_pick_best(const struct tree *tree, const struct options *options, int stake);
/* Any option, as likely as its prior says and more so the better it has done. */
int tree_pick_likely(const struct tree *tree, const struct options *options, int stake,
                     struct rng *rng);

#endif

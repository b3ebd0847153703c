/* search.h - the chance of winning after each order, by Monte Carlo tree search. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_SEARCH_H
#define POKEROGUEC_BATTLE_SEARCH_SEARCH_H
#include "battle/orders.h"

struct search_result {
    int count;
    struct order orders[ORDERS_MAX]; /* as battle_list_orders gives them */
    int win_permille[ORDERS_MAX];    /* an end with no winner counts half */
    int best;                        /* no other has a higher chance */
};

enum { SEARCH_CHAMPION_ITERATIONS = 1200 };

/* From nothing but the battle_view of `side`; no orders if the battle does not wait for it. An
 * iteration plays two to four turns, and every order gets one, however few are asked for. The
 * chances are those against a foe that plays about as a leader does. It takes 80 kB of stack. */
struct search_result search_orders(const struct battle *battle, int side, int iterations,
                                   struct rng rng);

#endif

/* ranks.h - the rules that the ranks add, one each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RANKS_H
#define POKEROGUEC_GAME_ADVENTURE_RANKS_H
#include "game/adventure/recruiting.h"

/* Each is the first rank that has the rule. */
enum rank_rule {
    RANK_PLAIN,
#define RANK(id, ...) RANK_##id,
#include "game/adventure/ranks.def"
#undef RANK
    RANK_COUNT
};

struct rank {
    int amount;       /* a percentage, a count, or 1 for a rule that is just on */
    const char *rule; /* untranslated */
};

extern const struct rank rank_table[RANK_COUNT];

/* The rule's amount, or 0 below its rank. */
static inline int ranks_amount(const struct variant *variant, enum rank_rule rule) {
    return variant->rank >= rule ? rank_table[rule].amount : 0;
}

/* An opponent's team at the player's rank, given the one of rank 0. */
struct recipe ranks_harden(const struct adventure *adventure, struct opponent opponent,
                           struct recipe recipe);
/* Whether that boss has a charm more than at rank 0. */
bool ranks_add_charm(const struct variant *variant, struct opponent boss);
/* What a Mart asks, before any charm. */
int ranks_price(const struct variant *variant, int item);
/* How long the present opponent searches for an order, given a boss at rank 0; 0 if it does not. */
int ranks_foresight(const struct adventure *adventure, int usual_iterations);

#endif

/* tree.c - how each order has fared at each point of a search, and which to try next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/tree.h"

enum {
    /* A lead counts in full only when its visits are well above these. */
    OWN_DOUBT = 1,
    FOE_DOUBT = 16,
    CURIOSITY_PERCENT = 25, /* of the stake */
    FOE_WIT = 4, /* a lead of the stake divided by this makes an order four times as likely */
};

uint64_t tree_key(uint64_t parent, int step) {
    return rng_next(&(struct rng){parent + (uint64_t)step});
}

static uint16_t tag_of(uint64_t key) { return (uint16_t)(key >> 48); }

static struct edge edge_at(const struct tree *tree, uint64_t key) {
    struct edge edge = tree->edges[key % TREE_EDGES];
    return edge.tag == tag_of(key) ? edge : (struct edge){0};
}

void tree_record(struct tree *tree, uint64_t key, int gain) {
    struct edge *edge = &tree->edges[key % TREE_EDGES];
    /* Most edges are tried once, and those make way. */
    if (edge->tag != tag_of(key) && edge->visits <= 1)
        *edge = (struct edge){.tag = tag_of(key)};
    if (edge->tag == tag_of(key) && edge->visits < UINT16_MAX) {
        edge->visits++;
        edge->gain += gain;
    }
}

int tree_visits(const struct tree *tree, const struct options *options) {
    int visits = 0;
    for (int i = 0; i < options->count; i++)
        visits += edge_at(tree, options->keys[i]).visits;
    return visits;
}

/* How each option compares with all of them together. */
struct record {
    int visits[ORDERS_MAX];
    int leads[ORDERS_MAX]; /* in mean gain; held towards 0 while the visits are few */
    int all_visits;
    int all_priors;
};

static void look_up(const struct tree *tree, const struct options *options, int doubt,
                    struct record *record) {
    struct edge edges[ORDERS_MAX];
    int64_t gain = 0;
    record->all_visits = record->all_priors = 0;
    for (int i = 0; i < options->count; i++) {
        edges[i] = edge_at(tree, options->keys[i]);
        gain += edges[i].gain;
        record->all_visits += edges[i].visits;
        record->all_priors += options->priors[i];
    }
    int64_t mean = record->all_visits ? gain / record->all_visits : 0;
    for (int i = 0; i < options->count; i++) {
        record->visits[i] = edges[i].visits;
        record->leads[i] =
            (int)((edges[i].gain - mean * edges[i].visits) / (edges[i].visits + doubt));
    }
}

/* PUCT (Rosin, 2011). */
int tree_pick_best(const struct tree *tree, const struct options *options, int stake) {
    struct record record;
    look_up(tree, options, OWN_DOUBT, &record);
    int curiosity = stake * CURIOSITY_PERCENT / 100 * int_sqrt(record.all_visits + 1);
    int best = 0;
    int64_t best_score = INT64_MIN;
    for (int i = 0; i < options->count; i++) {
        int64_t score = record.leads[i] + (int64_t)curiosity * options->priors[i] /
                                              record.all_priors / (record.visits[i] + 1);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

int tree_pick_likely(const struct tree *tree, const struct options *options, int stake,
                     struct rng *rng) {
    enum { EVEN = 16 };
    struct record record;
    look_up(tree, options, FOE_DOUBT, &record);
    int weights[ORDERS_MAX] = {0};
    int total = 0;
    for (int i = 0; i < options->count; i++) {
        int favor = int_clamp(EVEN + record.leads[i] * EVEN * FOE_WIT / stake, EVEN / 4, 4 * EVEN);
        weights[i] = options->priors[i] * favor * favor;
        total += weights[i];
    }
    int pick = 0;
    for (int roll = rng_below(rng, total); pick < options->count - 1 && roll >= weights[pick];
         pick++)
        roll -= weights[pick];
    return pick;
}

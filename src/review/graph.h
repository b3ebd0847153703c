/* graph.h - a battle's chances as bars of text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_REVIEW_GRAPH_H
#define POKEROGUEC_REVIEW_GRAPH_H
#include "review/review.h"

/* A bar rises to the chance of the order played. What a costly order gave up is hatched on top. */
struct graph {
    const struct reviewed_battle *battle;
    int bars; /* one for each decision, or fewer, which then show the worst of several */
    int rows;
    bool blocks; /* drawn with Unicode's, and not in ASCII */
};

struct graph_cell {
    const char *glyph;
    bool given_up;
};

struct graph graph_within(const struct reviewed_battle *battle, int columns, int rows, bool blocks);
int graph_bar_of(struct graph graph, int decision);
const struct decision *graph_decision(struct graph graph, int bar);
/* Row 0 is the top. */
struct graph_cell graph_cell(struct graph graph, int bar, int row);

/* For a key to the graph. */
const char *graph_full_glyph(bool blocks);
const char *graph_given_up_glyph(bool blocks);

#endif

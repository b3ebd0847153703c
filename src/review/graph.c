/* graph.c - a battle's chances as bars of text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "review/graph.h"

enum { EIGHTHS = 8 };

static const char *const levels[2][EIGHTHS + 1] = {
    {" ", "_", "_", "-", "-", "=", "=", "#", "#"},
    {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
};

const char *graph_full_glyph(bool blocks) { return levels[blocks][EIGHTHS]; }

const char *graph_given_up_glyph(bool blocks) { return blocks ? "░" : ":"; }

struct graph graph_within(const struct reviewed_battle *battle, int columns, int rows,
                          bool blocks) {
    return (struct graph){battle, int_min(battle->count, columns), rows, blocks};
}

int graph_bar_of(struct graph graph, int decision) {
    return decision * graph.bars / graph.battle->count;
}

const struct decision *graph_decision(struct graph graph, int bar) {
    const struct decision *decisions = graph.battle->decisions;
    int worst = (bar * graph.battle->count + graph.bars - 1) / graph.bars;
    for (int i = worst + 1; i < graph.battle->count && graph_bar_of(graph, i) == bar; i++)
        if (decision_cost(&decisions[i]) > decision_cost(&decisions[worst]))
            worst = i;
    return &decisions[worst];
}

/* Even no chance at all leaves a sliver, to show that there was a turn. */
static int height_of(struct graph graph, int chance) {
    return int_max(1, (chance * graph.rows * EIGHTHS + SURE_WIN / 2) / SURE_WIN);
}

struct graph_cell graph_cell(struct graph graph, int bar, int row) {
    const struct decision *decision = graph_decision(graph, bar);
    int floor = (graph.rows - 1 - row) * EIGHTHS;
    int played = height_of(graph, decision->played.chance);
    if (graph.rows > 1 && decision_is_costly(decision)) {
        /* Hatching takes whole cells, and at least one. */
        int top = int_max(1, (height_of(graph, decision->best.chance) + EIGHTHS / 2) / EIGHTHS);
        played = int_min(top - 1, (played + EIGHTHS / 2) / EIGHTHS) * EIGHTHS;
        if (floor >= played && floor < top * EIGHTHS)
            return (struct graph_cell){graph_given_up_glyph(graph.blocks), true};
    }
    return (struct graph_cell){levels[graph.blocks][int_clamp(played - floor, 0, EIGHTHS)],
                               graph.rows == 1 && decision_is_costly(decision)};
}

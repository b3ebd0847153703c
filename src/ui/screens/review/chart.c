/* chart.c - what the review's pages draw alike: a battle's graph, and rows of figures. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/review/chart.h"

#include "review/graph.h"
#include "review/review_text.h"
#include "text/display.h"
#include "ui/widgets/creature_card.h"

enum { SCALE_COLUMNS = 5, WIDEST_BAR = 6, GAPS_FROM = 3, NUMBER_BYTES = 16, FEW_POINTS = 5 };

static bool has_blocks(void) { return display_is_legible(graph_full_glyph(true)); }

enum style chart_chance_style(int chance) {
    return 3 * chance >= 2 * SURE_WIN ? STYLE_GOOD
           : 3 * chance >= SURE_WIN   ? STYLE_WARNING
                                      : STYLE_DANGER;
}

static void draw_bar(struct canvas *canvas, struct area area, struct graph graph, int bar) {
    enum style style = chart_chance_style(graph_decision(graph, bar)->played.chance);
    for (int row = 0; row < area.rows; row++) {
        struct graph_cell cell = graph_cell(graph, bar, row);
        for (int x = 0; x < area.columns; x++)
            canvas_text(canvas, area.x + x, area.y + row, 1, cell.given_up ? STYLE_DANGER : style,
                        cell.glyph);
    }
}

static void draw_scale(struct canvas *canvas, struct area area) {
    area.columns = SCALE_COLUMNS - 1;
    for (int halves = 0; halves <= 2; halves++)
        if (halves != 1 || area.rows % 2 == 1)
            canvas_line_format(canvas, area_row(area, (area.rows - 1) * (2 - halves) / 2),
                               STYLE_HINT, "%3d%%", 50 * halves);
}

/* Each turn under its first bar, as far as the numbers keep apart. */
static void draw_turns(struct canvas *canvas, struct area row, struct graph graph, int step) {
    for (int bar = 0, free_from = 0, last = -1; bar < graph.bars; bar++) {
        int turn = decision_turn(graph_decision(graph, bar));
        char number[NUMBER_BYTES];
        int width = snprintf(number, sizeof number, "%d", turn);
        if (turn == last || bar * step < free_from || bar * step + width > row.columns)
            continue;
        canvas_line(canvas, area_from(row, bar * step, 0), STYLE_HINT, number);
        free_from = bar * step + width + 1;
        last = turn;
    }
}

void chart_draw(struct canvas *canvas, struct area area, const struct reviewed_battle *battle,
                int marked) {
    struct area plot = area_from(area, SCALE_COLUMNS, 0);
    plot.rows -= 2;
    struct graph graph = graph_within(battle, plot.columns, plot.rows, has_blocks());
    int step = int_min(WIDEST_BAR, plot.columns / graph.bars);
    int width = step - (step >= GAPS_FROM);
    draw_scale(canvas, area_part(area, 0, 0, SCALE_COLUMNS, plot.rows));
    for (int bar = 0; bar < graph.bars; bar++)
        draw_bar(canvas, area_part(plot, bar * step, 0, width, plot.rows), graph, bar);
    draw_turns(canvas, area_row(plot, plot.rows + (marked >= 0)), graph, step);
    if (marked >= 0)
        canvas_fill(canvas,
                    area_part(plot, graph_bar_of(graph, marked) * step, plot.rows, width, 1),
                    STYLE_KEY, '^');
}

void chart_draw_line(struct canvas *canvas, struct area row, const struct reviewed_battle *battle) {
    struct graph graph = graph_within(battle, row.columns, 1, has_blocks());
    canvas_fill(canvas, row, STYLE_TEXT, ' ');
    for (int bar = 0; bar < graph.bars; bar++)
        draw_bar(canvas, area_part(row, bar, 0, 1, 1), graph, bar);
}

void chart_draw_key(struct canvas *canvas, struct area row) {
    struct review_words key = review_text_key(has_blocks());
    if (display_columns(key.text) <= row.columns)
        canvas_right(canvas, row, STYLE_HINT, key.text);
}

enum style chart_row(struct canvas *canvas, struct area row, bool selected) {
    if (!selected)
        return STYLE_TEXT;
    canvas_fill(canvas, row, STYLE_SELECTION, ' ');
    canvas_line(canvas, row, STYLE_SELECTION, ">");
    canvas->cursor = area_corner(row);
    return STYLE_SELECTION;
}

void chart_points(struct canvas *canvas, struct area area, enum style line, int points) {
    if (points == 0)
        return;
    char number[NUMBER_BYTES];
    snprintf(number, sizeof number, "%+d", points);
    enum style style = abs(points) < FEW_POINTS ? STYLE_HINT
                       : points > 0             ? STYLE_GOOD
                                                : STYLE_DANGER;
    canvas_right(canvas, area, card_part_style(line, style), number);
}

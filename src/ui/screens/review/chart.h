/* chart.h - what the review's pages draw alike: a battle's graph, and rows of figures. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_REVIEW_CHART_H
#define POKEROGUEC_UI_SCREENS_REVIEW_CHART_H
#include "review/review.h"
#include "ui/widgets/canvas.h"

enum { CHART_INDENT = 2 };

/* With a scale to its left, and in its last two rows the turns, where the decision `marked` is
 * pointed at unless it is -1. */
void chart_draw(struct canvas *canvas, struct area area, const struct reviewed_battle *battle,
                int marked);
/* The same in one row, with nothing around it. */
void chart_draw_line(struct canvas *canvas, struct area row, const struct reviewed_battle *battle);
/* What the glyphs mean, at the right of the row if that has room. */
void chart_draw_key(struct canvas *canvas, struct area row);

enum style chart_chance_style(int chance);
/* Begins a row of a list. Returns the style of its line, for card_part_style. */
enum style chart_row(struct canvas *canvas, struct area row, bool selected);
/* Points gained or lost, at the right of the area; nothing for none. */
void chart_points(struct canvas *canvas, struct area area, enum style line, int points);

#endif

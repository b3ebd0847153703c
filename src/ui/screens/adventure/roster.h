/* roster.h - the parts of a browser whose lines are creatures, of the party or of the box. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_ROSTER_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_ROSTER_H
#include "ui/screens/adventure/browser.h"

enum { ROSTER_COLUMNS = 52 };

int roster_collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]);
/* With a second row, the types go there. */
void roster_draw_member(struct ui *ui, struct area area, enum style style,
                        struct browser_line line);
/* The same, with what it holds beside them. */
void roster_draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line);
void roster_draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line);

/* The fields of a browser that picks a member of the party, but for its line and its choice. */
#define ROSTER_OF_PARTY                                                                            \
    .verb = N_("choose"), .keyed = true, .list_columns = ROSTER_COLUMNS, .extra_rows = 1,          \
    .collect = roster_collect, .draw_detail = roster_draw_detail

/* A row for each stat, then its nature and its ability. */
void roster_draw_facts(struct canvas *canvas, struct area area, const struct creature *creature);
/* What it holds, and what that does. */
void roster_draw_item(struct canvas *canvas, struct area area, int item);

#endif

/* panel.h - the lower half of a battle: what there is to choose from, a note on it, and the log. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_PANEL_H
#define POKEROGUEC_UI_SCREENS_BATTLE_PANEL_H
#include "ui/widgets/page.h"

/* The list of that many lines, which the caller draws after the panel. */
struct list panel_list(const struct ui *ui, int count);
bool panel_holds_note(const struct ui *ui, const char *note);
/* All around that many rows; with none the log has the whole panel. */
void panel_draw(struct ui *ui, int rows, const char *note, const struct hint *hints);
/* A label in the rule above the list. */
void panel_heading(struct ui *ui, int x, int columns, const char *label);

/* Gives an order from a picker, which stays open only if the order is refused. */
void panel_order(struct ui *ui, struct command command);

#endif

/* panel.h - the lower half of a battle: what there is to choose from, a note on it, and the log. */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_PANEL_H
#define POKEROGUEC_UI_SCREENS_BATTLE_PANEL_H
#include "ui/widgets/page.h"

/* The list of that many lines, which the caller draws after the panel. */
struct list panel_list(const struct ui *ui, int count);
/* All around that list; with no lines the log has the whole panel. */
void panel_draw(struct ui *ui, int count, const char *note, const struct hint *hints);
/* A label in the rule above the list. */
void panel_heading(struct ui *ui, int x, int columns, const char *label);

/* Draws a chance as a percentage that is 0 or 100 only if it is certain. */
void panel_chance(struct canvas *canvas, int x, int y, enum style style, int permille);

/* Draws an effectiveness in quarters, in a style that says whether it favours the player. */
void panel_factor(struct canvas *canvas, int x, int y, enum style style, int effectiveness,
                  bool own_attack);

/* Gives an order from a picker, which stays open only if the order is refused. */
void panel_order(struct ui *ui, struct command command);

#endif

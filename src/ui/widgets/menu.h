/* menu.h - a list whose lines are chosen with the highlight or by their keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_MENU_H
#define POKEROGUEC_UI_WIDGETS_MENU_H
#include "ui/widgets/page.h"

enum { MENU_INDENT = 5 };

/* Moves the top layer's highlight, and returns whether its line has been chosen. */
bool menu_act(struct ui *ui, struct list list, enum action action);
/* For a chosen line that loses something for good. Its own key or a click only highlights it, so
 * that a digit which is still being tapped costs nothing; the player is then told what more it
 * takes. */
bool menu_is_confirmed(struct ui *ui, enum action action);
/* Like list_line, with a pointer and the key of `action` in the indent. */
enum style menu_keyed_line(struct ui *ui, struct list list, int index, enum action action);
enum style menu_line(struct ui *ui, struct list list, int index);

/* A page with the message line in its footer. */
void menu_page(struct ui *ui, const char *title, const struct hint *hints);

/* Three framed offers side by side. Drawing one returns the area within its frame. */
struct area menu_offer(struct ui *ui, int index, int most_rows, const char *title);
bool menu_offer_act(struct ui *ui, enum action action);

#endif

/* item_list.h - the parts of a browser whose lines are items. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_ITEM_LIST_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_ITEM_LIST_H
#include "ui/screens/adventure/browser.h"

/* The items that pass the test, with the machines last. */
int item_list_collect(const struct game *game, bool (*is_listed)(const struct game *game, int item),
                      int *ids);
/* A machine is found by its move too. */
bool item_list_matches(int item, const char *typed);
/* The name, a machine's with its move, and `figures` at the right. */
void item_list_draw_line(struct canvas *canvas, struct area area, enum style style, int item,
                         const char *figures);
/* What it does, and who in the party can use it. */
void item_list_draw_detail(struct ui *ui, struct area side, struct area below,
                           struct browser_line line);

/* Whether the creature can use the item, or would fight better for holding it. */
bool item_list_suit(const struct creature *creature, int item);
/* That in a word, or nothing; and the same drawn at the right of the area. */
const char *item_list_verdict(const struct creature *creature, int item);
void item_list_draw_verdict(struct canvas *canvas, struct area area,
                            const struct creature *creature, int item);

#endif

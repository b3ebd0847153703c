/* goods.h - the parts of a browser whose lines are items. */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_GOODS_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_GOODS_H
#include "ui/screens/adventure/browser.h"

/* The items that pass the test, with the machines last. */
int goods_collect(const struct game *game, bool (*is_listed)(const struct game *game, int item),
                  int *ids);
/* The name, a machine's with its move, and `figures` at the right. */
void goods_draw_line(struct canvas *canvas, struct area area, enum style style, int item,
                     const char *figures);
/* What it does, and who in the party can use it. */
void goods_draw_detail(struct ui *ui, struct area side, struct area below,
                       struct browser_line line);

bool goods_suit(const struct creature *creature, int item);
/* Whether the creature can use the item, as a word at the right of the area. */
void goods_draw_verdict(struct canvas *canvas, struct area area, const struct creature *creature,
                        int item);

#endif

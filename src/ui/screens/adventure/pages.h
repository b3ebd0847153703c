/* pages.h - the pages that an adventure's screens open over each other. */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_PAGES_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_PAGES_H
#include "ui/screens/adventure/popup.h"

/* The party, bag, dex, world map or message log, if the action is for one; else false. */
bool pages_act(struct ui *ui, enum action action);

void summary_open(struct ui *ui, struct focus focus);
void dex_open(struct ui *ui);
void world_map_open(struct ui *ui);
void fly_open(struct ui *ui);
void look_open(struct ui *ui);
/* The same cursor, for choosing where to walk. */
void look_open_for_travel(struct ui *ui);

/* In a Center: */
void box_open(struct ui *ui);
void deposit_open(struct ui *ui);
void reminder_open(struct ui *ui);
/* In a Mart: */
void buying_open(struct ui *ui);
void selling_open(struct ui *ui);

/* Teaches the focus's move, by its item or else as a reminder, or refills a move with the item.
 * Asks for the slot where that is open. On success it closes the browser that it was called from.
 */
void slots_settle(struct ui *ui, struct focus focus);

#endif

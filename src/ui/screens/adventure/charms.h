/* charms.h - the charms that are carried: listing them, and giving one up for a ninth. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_CHARMS_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_CHARMS_H
#include "ui/ui.h"

/* In a battle, with the foe's. Does nothing outside an adventure. */
void charms_open(struct ui *ui);
/* Asks which charm is to make way for that card of the draft, and then takes the card. */
void charms_ask_for_room(struct ui *ui, int card);

enum style charms_rarity_style(int rarity);
/* In the footer of a page. */
void charms_draw_drafts_left(struct ui *ui);

#endif

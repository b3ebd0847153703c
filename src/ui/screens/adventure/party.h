/* party.h - the party and the box, and what can be done with a creature in either. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_PARTY_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_PARTY_H
#include "ui/ui.h"

void party_open(struct ui *ui);
/* In a Center: */
void box_open(struct ui *ui);
void deposit_open(struct ui *ui);

#endif

/* trade.h - buying and selling in a Mart. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_TRADE_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_TRADE_H
#include "ui/ui.h"

void buying_open(struct ui *ui);
void selling_open(struct ui *ui);

#endif

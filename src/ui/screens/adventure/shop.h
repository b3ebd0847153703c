/* shop.h - the counter of an adventure's Center or Mart. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_SHOP_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_SHOP_H
#include "ui/screen.h"

extern const struct screen shop_screen;

#endif

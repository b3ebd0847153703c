/* profile_menu.h - the way to the history, the achievements and the lifetime dex. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_PROFILE_MENU_H
#define POKEROGUEC_UI_SCREENS_PROFILE_PROFILE_MENU_H
#include "ui/ui.h"

void profile_menu_open(struct ui *ui);

#endif

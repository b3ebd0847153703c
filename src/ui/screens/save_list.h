/* save_list.h - every saved run, to continue, watch or delete. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SAVE_LIST_H
#define POKEROGUEC_UI_SCREENS_SAVE_LIST_H
#include "ui/ui.h"

void save_list_open(struct ui *ui);

#endif

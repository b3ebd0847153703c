/* history_list.h - every finished run, to read, watch, review or play again. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_HISTORY_LIST_H
#define POKEROGUEC_UI_SCREENS_PROFILE_HISTORY_LIST_H
#include "ui/ui.h"

void history_list_open(struct ui *ui);

#endif

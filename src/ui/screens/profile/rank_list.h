/* rank_list.h - every rank with its rule, to choose among those that are open. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_RANK_LIST_H
#define POKEROGUEC_UI_SCREENS_PROFILE_RANK_LIST_H
#include "ui/ui.h"

/* It changes the profile's `choice`. The profile belongs to the screen below. */
void rank_list_open(struct ui *ui, struct profile *profile);

#endif

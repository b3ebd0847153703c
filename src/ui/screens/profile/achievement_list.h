/* achievement_list.h - every achievement, with how near it is. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_ACHIEVEMENT_LIST_H
#define POKEROGUEC_UI_SCREENS_PROFILE_ACHIEVEMENT_LIST_H
#include "ui/ui.h"

/* The profile belongs to the screen below. */
void achievement_list_open(struct ui *ui, struct profile *profile);

#endif

/* starter_team.h - choosing up to three of the unlocked starters, within the budget. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_STARTER_TEAM_H
#define POKEROGUEC_UI_SCREENS_PROFILE_STARTER_TEAM_H
#include "ui/ui.h"

/* It changes the profile's `choice`. The profile belongs to the screen below. */
void starter_team_open(struct ui *ui, struct profile *profile);

#endif

/* team_picker.h - choosing a team for one side of a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_VERSUS_TEAM_PICKER_H
#define POKEROGUEC_UI_SCREENS_VERSUS_TEAM_PICKER_H
#include "ui/ui.h"

/* The choice goes into ui->launch. */
void team_picker_open(struct ui *ui, int side, const char *title);

#endif

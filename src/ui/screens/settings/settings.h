/* settings.h - the Settings screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_SETTINGS_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_SETTINGS_H
#include "ui/ui.h"

/* Does nothing while it is open. */
void settings_open(struct ui *ui);

#endif

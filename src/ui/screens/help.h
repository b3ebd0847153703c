/* help.h - the actions with their keys, and the legend. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_HELP_H
#define POKEROGUEC_UI_SCREENS_HELP_H
#include "ui/ui.h"

/* Opens it for the screen on top, or closes it if it is that screen. */
void help_toggle(struct ui *ui);

#endif

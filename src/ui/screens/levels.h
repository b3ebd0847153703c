/* levels.h - choosing where to start in arcade mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_LEVELS_H
#define POKEROGUEC_UI_SCREENS_LEVELS_H
#include "ui/ui.h"

void levels_open(struct ui *ui);

#endif

/* paste.h - taking a team's text or code from the clipboard. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_VERSUS_PASTE_H
#define POKEROGUEC_UI_SCREENS_VERSUS_PASTE_H
#include "ui/ui.h"

/* The team goes into ui->launch, for that side. */
void paste_open(struct ui *ui, int side);

#endif

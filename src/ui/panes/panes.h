/* panes.h - what goes where in the room that an adventure's screen leaves. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_PANES_PANES_H
#define POKEROGUEC_UI_PANES_PANES_H
#include "ui/ui.h"

/* Before the screen itself is drawn. */
void panes_draw(struct ui *ui);

#endif

/* clicks.h - turning what the mouse does into the actions that keys would give. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_CLICKS_H
#define POKEROGUEC_UI_CLICKS_H
#include "ui/ui.h"

/* The picture must be up to date, since its hotspots say what is under the pointer. */
void clicks_handle(struct ui *ui, struct mouse mouse);

#endif

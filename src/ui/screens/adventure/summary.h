/* summary.h - one creature's summary: all that there is to know about it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_SUMMARY_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_SUMMARY_H
#include "ui/screens/popup.h"

void summary_open(struct ui *ui, struct focus focus);

#endif

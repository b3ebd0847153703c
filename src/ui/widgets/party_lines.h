/* party_lines.h - the whole party, a row for each member, under a rule. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_PARTY_LINES_H
#define POKEROGUEC_UI_WIDGETS_PARTY_LINES_H
#include "ui/ui.h"

/* From that row of the sheet on. */
void party_lines_draw(struct ui *ui, int row);

#endif

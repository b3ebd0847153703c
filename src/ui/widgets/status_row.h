/* status_row.h - the last row of a map or level. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_STATUS_ROW_H
#define POKEROGUEC_UI_WIDGETS_STATUS_ROW_H
#include "ui/widgets/page.h"

/* The seed, and the hints at its right. */
void status_row_draw(struct ui *ui, const struct hint *hints);

#endif

/* notice.h - a message that may need more than its row. Nothing is cut, and nothing waits. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_NOTICE_H
#define POKEROGUEC_UI_WIDGETS_NOTICE_H
#include "ui/ui.h"

/* The message, or else `idle`, then the hints on show. What does not fit the message row covers
 * the edge of the map that is farther from the cursor. */
void notice_draw_over_map(struct ui *ui, const char *idle);
/* The message on a page's footer row, and as many rows above it as it needs. */
void notice_draw_in_footer(struct ui *ui);

#endif

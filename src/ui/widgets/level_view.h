/* level_view.h - a level and its status. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_LEVEL_VIEW_H
#define POKEROGUEC_UI_WIDGETS_LEVEL_VIEW_H
#include "text/world_text.h"
#include "ui/ui.h"

void level_view_draw(struct ui *ui);
/* The same without the message and the hints. */
void level_view_draw_field(struct ui *ui);
struct phrase_text level_view_goal(const struct ui *ui);

#endif

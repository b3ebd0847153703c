/* log_pane.h - the latest messages, in a pane. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_PANES_LOG_PANE_H
#define POKEROGUEC_UI_PANES_LOG_PANE_H
#include "ui/journal.h"
#include "ui/widgets/canvas.h"

void log_pane_draw(struct canvas *canvas, struct area pane, const struct journal *journal);

#endif

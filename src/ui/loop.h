/* loop.h - the main loop: wait, apply every key that has come, draw once. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_LOOP_H
#define POKEROGUEC_UI_LOOP_H
#include "ui/terminal/terminal.h"
#include "ui/ui.h"

/* Shows the game of the session, or else the title menu, until the player quits or the terminal
 * goes. */
void loop_run(struct ui *ui, struct terminal *terminal);

#endif

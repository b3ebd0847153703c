/* continue.h - the title menu's Continue. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_CONTINUE_H
#define POKEROGUEC_UI_SCREENS_CONTINUE_H
#include "text/world_text.h"
#include "ui/ui.h"

/* The adventure that it would take up, in a line; false if there is none. It only reads. */
bool continue_describe(struct phrase_text *out);
/* Takes that up, and tells of any later save that could not be. */
void continue_adventure(struct ui *ui);

#endif

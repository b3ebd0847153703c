/* refusals.h - telling the player why a command was refused. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_REFUSALS_H
#define POKEROGUEC_UI_REFUSALS_H
#include "ui/ui.h"

/* On the message line. */
void refusal_explain(struct ui *ui, struct command command, enum refusal refusal);

#endif

/* lobby.h - setting up a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_VERSUS_LOBBY_H
#define POKEROGUEC_UI_SCREENS_VERSUS_LOBBY_H
#include "ui/ui.h"

void lobby_open(struct ui *ui);
/* Leaves a versus battle: for the lobby if it was reached from the title, else for the shell. */
void lobby_return(struct ui *ui);

#endif

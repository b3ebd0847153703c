/* send.h - sending a command to the game in play. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SEND_H
#define POKEROGUEC_UI_SEND_H
#include "ui/ui.h"

/* Tells what came of it, or why it was refused. If it leads to another phase, the screens change
 * only once the one that sent it has returned. */
enum refusal send_command(struct ui *ui, struct command command);

static inline bool send_would_be_taken(const struct ui *ui, struct command command) {
    return game_allows(ui_game(ui), command);
}

#endif

/* narrator.h - telling what a command has brought about, in the logs and on the message line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_NARRATOR_H
#define POKEROGUEC_UI_NARRATOR_H
#include "ui/ui.h"

/* Call after each change to the game on show. In a battle the words go to its log, in place of the
 * message line. */
void narrator_tell(struct ui *ui, const struct events *events);
/* For a game that has just been resumed: puts what happened before into the log. */
void narrator_recall(struct ui *ui);
/* Warns of all that has gone wrong with files since the last call. */
void narrator_tell_store_news(struct ui *ui);

#endif

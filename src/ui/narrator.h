/* narrator.h - telling what a command has brought about, in the logs and on the message line. */
#ifndef POKEROGUEC_UI_NARRATOR_H
#define POKEROGUEC_UI_NARRATOR_H
#include "ui/ui.h"

/* Call after each change to the game on show. In a battle the words go to its log, in place of the
 * message line. */
void narrator_tell(struct ui *ui, const struct events *events);
/* Warns of anything that could not be stored, once. */
void narrator_tell_store_error(struct ui *ui);

#endif

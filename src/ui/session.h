/* session.h - the game that is on the screen: starting it, commanding it, leaving it. */
#ifndef POKEROGUEC_UI_SESSION_H
#define POKEROGUEC_UI_SESSION_H
#include "ui/ui.h"

/* Takes the game over, and shows it. */
void session_begin(struct ui *ui, struct play *play);
/* Starts a game from a menu, or says there why it cannot start. */
void session_launch(struct ui *ui, const struct launch_plan *launch);
/* The same for a game in a run file. */
void session_resume(struct ui *ui, const char *path);
/* Back to the title menu if the game came from there, else to the shell. */
void session_leave(struct ui *ui);

/* Applies a command, tells what came of it, and moves to the screen of the new phase. */
enum refusal session_command(struct ui *ui, struct command command);
/* An event in words, a hint with the keys in effect too; false if it needs none. */
bool session_sentence(const struct ui *ui, struct event event, char out[SENTENCE_BYTES_MAX]);
/* Puts the events in the log and on the message line, if any of them has words. */
void session_narrate(struct ui *ui, const struct events *events);
const struct screen *session_screen_for(const struct game *game);

/* The direction of a step or run action; false for any other. */
bool session_direction(enum action action, enum direction *direction, bool *run);
/* A step or run action in turns, on a map or in a level; false for any other action. */
bool session_walk(struct ui *ui, enum action action);

#endif

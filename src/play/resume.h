/* resume.h - taking up a game from its run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_RESUME_H
#define POKEROGUEC_PLAY_RESUME_H
#include "play/play.h"

/* Like play_start. The game goes on at the prompt where it stopped, and in the same file; a torn
 * end is dropped, with a warning in `store_errors`. A file that is refused is left as it was; if
 * part of it is sound, the error names a copy of that. */
struct play *resume_run(const char *path, struct diag *store_errors, struct launch_error *error);

typedef void event_listener(const struct game *game, const struct events *events, void *context);

/* For a game that has just been resumed: tells the events of its last few hundred eventful
 * commands, oldest first, each with the game as it then was. It stops short of `play->events`. */
void resume_recall(const struct play *play, event_listener *listen, void *context);

#endif

/* resume.h - taking up a game from its run file. */
#ifndef POKEROGUEC_PLAY_RESUME_H
#define POKEROGUEC_PLAY_RESUME_H
#include "play/play.h"

/* Like play_start. The game goes on at the prompt where it stopped, and in the same file. A file
 * that is refused is left as it was; if part of it is sound, the error names a copy of that. */
struct play *resume_run(const char *path, struct diag *store_errors, struct launch_error *error);

#endif

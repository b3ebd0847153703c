/* recorder.h - keeping a game in its run files as it is played. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_RECORDER_H
#define POKEROGUEC_PLAY_RECORDER_H
#include "play/launch.h"
#include "store/appender.h"
#include "store/run_writer.h"

/* A game that saves itself may be recorded as well. The two files get the same bytes. */
enum { RECORDER_FILES_MAX = 2 };

struct recording {
    struct appender file;
    struct run_writer writer;
    int64_t opening_bytes; /* a new file is of no use with fewer; 0 for a resumed one */
};

/* All zeros records nothing. */
struct recorder {
    int count;
    struct recording list[RECORDER_FILES_MAX];
    uint8_t phase;        /* after the last command */
    struct diag *notices; /* of files that had to be written again; may be NULL */
};

/* Each adds a file, before recorder_start. One that the player named must be made at once, whereas
 * a save that cannot be made is only a write that has failed. */
bool recorder_add_file(struct recorder *recorder, const char *path, struct launch_error *error);
void recorder_add_save(struct recorder *recorder, uint64_t seed, struct diag *store_errors);
void recorder_start(struct recorder *recorder, struct run_moment moment);
/* Takes over a file that is cut to where the reader has stopped. */
void recorder_resume(struct recorder *recorder, struct appender file,
                     const struct run_reader *reader, struct run_moment moment);

void recorder_add(struct recorder *recorder, struct command command, struct run_moment moment);
/* A file that has fallen behind the game, or NULL. Every command tries to catch it up. */
const struct appender *recorder_failure(const struct recorder *recorder);
void recorder_retry(struct recorder *recorder);
/* The file in which the game would be continued, or NULL. */
const struct appender *recorder_save(const struct recorder *recorder);

/* Either of these leaves it recording nothing. The first writes what is left and waits for the
 * disk; on false `diag`, unless NULL, has a sentence that names the file. */
bool recorder_finish(struct recorder *recorder, struct run_moment moment, struct diag *diag);
/* Removes the files that were made for a game that never came to be played. */
void recorder_discard(struct recorder *recorder);
/* The same for its own save alone: a file that the player named stays. */
void recorder_discard_save(struct recorder *recorder);

#endif

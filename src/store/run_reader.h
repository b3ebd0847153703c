/* run_reader.h - stepping through an untrusted run file, in memory that ignores its length. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_RUN_READER_H
#define POKEROGUEC_STORE_RUN_READER_H
#include "base/diag.h"
#include "store/run_format.h"

#include <stdio.h>

/* Why there is no next frame. */
enum run_stop {
    RUN_NOT_STOPPED,
    RUN_AT_END,
    RUN_TORN,
    /* These are failures. */
    RUN_DAMAGED,
    RUN_NEWER,
    RUN_UNREADABLE,
    RUN_NOT_REGULAR,
    RUN_FOREIGN,
};

/* Where a checkpoint is. */
struct run_bookmark {
    int64_t offset, command_count;
};

struct run_reader {
    uint32_t format_version;
    struct bytes setup;
    int setup_rules_version; /* under which the run began */
    bool starts_midway;      /* the first checkpoint is not the start of the game */
    /* The run after the last frame taken: */
    struct run_entry entry;
    struct events events;
    struct bytes archive, state;
    bool archive_changed; /* since run_reader_load */
    bool marked_over;     /* a mark has been met after that frame */
    int64_t frame_offset;
    int64_t offset; /* after it: all before is sound */
    struct run_bookmark checkpoint;
    size_t checkpoint_bytes;

    enum run_stop stop;
    bool blank_end; /* a torn end of zeros, long enough to have been several frames */
    int error;      /* the errno of RUN_UNREADABLE */

    FILE *file;
    int64_t size, first_checkpoint;
    bool peeked;
    struct run_entry next;
    struct events next_events;
    struct bytes body;
    struct codec patches; /* within the body */
};

/* A reader that has taken the first checkpoint; or NULL, and `diag` has the cause. */
struct run_reader *run_reader_open(const char *path, struct diag *diag);
/* The same, but always a reader: if it has stopped, it is fit only to be explained and closed. It
 * reads through a descriptor that the caller has open, or with RUN_BY_PATH opens its own. */
enum { RUN_BY_PATH = -1 };
struct run_reader *run_reader_try(const char *path, int descriptor);
void run_reader_close(struct run_reader *reader);

/* The next checkpoint, session or command, whole and well formed; or NULL, and `stop` says why. */
const struct run_entry *run_reader_peek(struct run_reader *reader);
/* Moves on to that frame. On false all stays as it was. */
bool run_reader_take(struct run_reader *reader);
/* Each takes a checkpoint again; false if the file has since changed. */
bool run_reader_seek(struct run_reader *reader, struct run_bookmark checkpoint);
bool run_reader_rewind(struct run_reader *reader);
/* Takes the last whole checkpoint, which is found from the file's end. */
bool run_reader_seek_last(struct run_reader *reader);

/* For a reader at the start, where it is left: a number that the run's copies share, however far
 * they go on. */
uint64_t run_reader_identify(struct run_reader *reader, uint64_t seed);

/* Gives the run's setup to a game, as snapshot_read_setup does. */
bool run_reader_load_setup(struct run_reader *reader, struct game *game);
/* Puts the last frame taken into that game. A state that is unsound counts as damage to its frame,
 * and leaves the game unfit for use. */
bool run_reader_load(struct run_reader *reader, struct game *game);

static inline bool run_reader_has_failed(const struct run_reader *reader) {
    return reader->stop >= RUN_DAMAGED;
}
/* Adds the place and cause of the stop to `diag`. */
void run_reader_explain(const struct run_reader *reader, struct diag *diag);

#endif

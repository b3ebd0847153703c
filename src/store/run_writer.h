/* run_writer.h - turning a game, command by command, into the frames of a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_RUN_WRITER_H
#define POKEROGUEC_STORE_RUN_WRITER_H
#include "store/run_reader.h"

/* A game as the last command, or its start, has left it. */
struct run_moment {
    const struct game *game;
    const struct events *events;
    bool assisted;
    bool midway;     /* commands have led to it */
    int64_t date_ms; /* 0 for a game without a clock */
};

struct run_writer {
    struct bytes out;     /* for the caller to store and then empty */
    int64_t length;       /* of the file, with `out` */
    bool archive_changed; /* by the last command */

    struct run_entry entry;
    struct bytes archive, state; /* as the file has them */
    uint32_t archive_revision;
    int idle_ticks; /* held back, to share the next frame */
    int64_t next_checkpoint;
    struct bytes fresh;
};

/* The header, the setup and the first checkpoint. */
void run_writer_start(struct run_writer *writer, struct run_moment moment);
/* A new session, after the last frame that the reader took. */
void run_writer_resume(struct run_writer *writer, const struct run_reader *reader,
                       struct run_moment moment);
/* An accepted command. A tick in which nothing happened may add no bytes yet. */
void run_writer_add(struct run_writer *writer, struct command command, struct run_moment moment);
/* Any ticks that were held back. */
void run_writer_flush(struct run_writer *writer, struct run_moment moment);
void run_writer_free(struct run_writer *writer);

#endif

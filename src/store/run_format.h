/* run_format.h - the bytes of a run file's header and frames; doc/formats.md describes them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_RUN_FORMAT_H
#define POKEROGUEC_STORE_RUN_FORMAT_H
#include "game/game.h"

#define RUN_SUFFIX ".run"
#define RUN_CLOCK_MS_MAX (INT64_C(1) << 48)

enum {
    /* Of the header and the frames. A setup, an archive or a state is laid out for the
     * RULES_VERSION that wrote it, since a later release appends to an old file. */
    RUN_FORMAT_VERSION = 2,
    RUN_HEADER_BYTES = 16,
    RUN_HEAD_BYTES = 9,
    RUN_CHECKSUM_BYTES = 4,
    RUN_IDLE_TICKS_MAX = 29, /* so that a kill loses less than a second */
};

/* The file holds these numbers. */
enum run_frame_kind {
    RUN_SETUP = 1,
    RUN_CHECKPOINT, /* its patches start from nothing */
    RUN_SESSION,    /* play is taken up again; its state's patch starts from nothing */
    RUN_COMMAND,
    RUN_OVER, /* empty: a mark that shows from the file's end that the game is over */
};

/* What comes before the patches in a checkpoint, a session or a command. */
struct run_entry {
    enum run_frame_kind kind;
    bool assisted;
    bool has_archive;     /* a patch for it comes before the state's */
    bool has_clock;       /* else the time is that of the frame before */
    bool midway;          /* a first checkpoint that is not the start of the game */
    int64_t played_at_ms; /* since 1970; 0 in a file without a clock */
    /* A command's frame leaves these two out, since they follow from the frames before. */
    int rules_version;
    int64_t command_count; /* with this frame's own */
    /* Only in a command's frame: */
    int idle_ticks; /* that came before the command */
    struct command command;
};

/* The length of a path without RUN_SUFFIX. */
size_t run_stem_length(const char *path);

void run_header_write(struct bytes *out);
/* Gives a file of an older format today's header, which is all that it needs. Returns an errno or
 * 0. */
int run_header_renew(int descriptor);
/* The format's version, or 0 if this is no run file. */
uint32_t run_header_read(const uint8_t header[RUN_HEADER_BYTES]);

/* A frame is begun, its body is appended to `out`, and it is sealed. `offset` is its place in the
 * file, which its checks cover so that frames cannot be lost or moved unnoticed. */
size_t run_frame_begin(struct bytes *out);
void run_frame_seal(struct bytes *out, size_t begun, enum run_frame_kind kind, int64_t offset);

struct run_head {
    int kind;
    uint32_t length; /* of the body */
    uint32_t check;
};
bool run_head_read(const uint8_t bytes[RUN_HEAD_BYTES], int64_t offset, struct run_head *out);
/* `body` is followed by its checksum. */
bool run_body_is_intact(struct run_head head, const uint8_t *body);

/* The entry's kind must be set. */
void run_entry_codec(struct codec *codec, struct run_entry *entry, struct events *events);

#endif

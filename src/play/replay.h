/* replay.h - a run's stored states, in any order. No rule is run, so none can disagree. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_REPLAY_H
#define POKEROGUEC_PLAY_REPLAY_H
#include "store/run_reader.h"

struct replay {
    struct game game;
    int64_t position, length; /* in commands */
    struct diag *faults;      /* has the first damage met; the replay ends before it */
    bool lost;                /* the file has changed meanwhile, and `game` is unfit for use */

    struct run_reader *reader;
    struct run_bookmark *checkpoints;
    size_t checkpoint_count;
};

/* At the start of the run; or NULL, if not even that is sound. `faults` must outlive it. */
struct replay *replay_open(const char *path, struct diag *faults);
/* The same through a descriptor that the caller has open, as run_reader_try takes it. */
struct replay *replay_open_through(const char *path, int descriptor, struct diag *faults);
void replay_close(struct replay *replay);

/* The next command's frame, or NULL at the end. */
const struct run_entry *replay_next(struct replay *replay);
/* Moves on to that frame; false if there is none. */
bool replay_step(struct replay *replay);
/* Goes to the last frame that is not past that many commands. */
void replay_seek(struct replay *replay, int64_t position);
/* Goes there, and reads the state into another game too, which starts as zeros and needs game_free.
 * False if the file has changed meanwhile. */
bool replay_copy_game(struct replay *replay, int64_t position, struct game *out);

static inline const struct events *replay_events(const struct replay *replay) {
    return &replay->reader->events;
}

#endif

/* run_summary.h - what a list says of a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_RUN_SUMMARY_H
#define POKEROGUEC_STORE_RUN_SUMMARY_H
#include "game/game.h"
#include "store/scores.h"

enum save_state {
    SAVE_UNFINISHED,
    SAVE_CHAMPION, /* won, and the world stays open */
    SAVE_OVER,
    SAVE_DAMAGED, /* an empty or unreadable file too */
    SAVE_NEWER,
};
enum { SAVE_STATES = SAVE_NEWER + 1 };

struct run_summary {
    uint8_t state; /* enum save_state */
    /* Without it the rest is zeros. A damaged or newer file tells of its last state that loads. */
    bool has_game;
    bool begun;           /* a starter has been chosen */
    int64_t played_at_ms; /* by the file's clock; 0 if it has none */
    uint64_t seed;
    uint8_t mode, difficulty;
    bool daily;
    int points;
    uint8_t result; /* enum result */
    /* Only of a file: */
    uint64_t id; /* see run_reader_identify */
    int64_t commands;
    bool assisted;
    /* Only of a game with a party: */
    struct variant variant;
    uint8_t charm;
    int trainer_count;
    bool custom;
    struct score_summary progress;
    uint8_t region;
    struct point map;
};

static inline bool run_summary_can_go_on(const struct run_summary *summary) {
    return summary->state == SAVE_UNFINISHED || summary->state == SAVE_CHAMPION;
}

bool run_summary_is_adventure(const struct run_summary *summary);

struct run_summary run_summary_of(const struct game *game);

/* A long file is read from its last checkpoint, so damage before that goes unseen unless `whole`.
 * `scratch` starts as zeros, saves time from one call to the next, and needs game_free. False if
 * the file could not be read, which another try might cure. */
bool run_summary_read(const char *path, bool whole, struct game *scratch, struct run_summary *out);

void run_summary_codec(struct codec *codec, struct run_summary *summary);

#endif

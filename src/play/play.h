/* play.h - a game in progress. The screens, auto-drive and `simulate` all go through here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_PLAY_H
#define POKEROGUEC_PLAY_PLAY_H
#include "bot/bot.h"
#include "play/recorder.h"
#include "play/score_queue.h"
#include "profile/profile.h"

/* A command in a run file, and the checkpoint from which it can be reached. */
struct recall_point {
    struct run_bookmark checkpoint;
    int64_t command;
};

struct play {
    struct game game;
    struct events events; /* of the last command, or of the start */
    int64_t command_count;
    struct bot bot;
    bool assisted; /* the bot has had a hand in it */
    struct recorder recorder;
    int64_t (*date_ms)(void); /* the clock for the run file, or NULL for none */
    bool resumed;
    struct recall_point recall_from;
    /* What the last session may have left in the high scores, for this one to replace. */
    struct {
        int level_index, level_points, points;
        int beaten_win_points; /* of the win that `best_win` improved on */
    } earlier;
    struct score best_win; /* of an adventure, if `won`: its one entry in the high scores */
    struct score_queue scores;
    /* Once an adventure has a result: the profile with it, and its number there or 0. */
    struct profile profile;
    int run;

    int level_place, final_place; /* in the high scores, from 1; 0 for none */
    struct diag *store_errors;    /* errors and notices about files, for the caller to show */
};

/* One with no game yet. */
struct play *play_new(struct diag *store_errors);
/* Scores are kept, files have a clock, and an adventure saves itself, only with a list for
 * `store_errors`. NULL, with an error, if the game cannot start. */
struct play *play_start(const struct launch_plan *launch, struct diag *store_errors,
                        struct launch_error *error);
/* Keeps the score of a game that is cut short, and drops the save of one in which nothing was
 * chosen. False, with an error, if the end of the game could not be saved. Takes NULL too. */
bool play_end(struct play *play);
/* The saving part of that, for a caller with no list of store_errors. `diag` may be NULL. */
bool play_close_files(struct play *play, struct diag *diag);

enum refusal play_apply(struct play *play, struct command command);
/* The bot's next command, while the result is undecided. */
struct command play_ask_bot(struct play *play);

static inline struct run_moment play_moment(const struct play *play) {
    return (struct run_moment){&play->game, &play->events, play->assisted, play->command_count > 0,
                               play->date_ms ? play->date_ms() : 0};
}

#endif

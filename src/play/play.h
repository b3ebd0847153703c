/* play.h - a game in progress. The screens, auto-drive and `simulate` all go through here. */
#ifndef POKEROGUEC_PLAY_PLAY_H
#define POKEROGUEC_PLAY_PLAY_H
#include "bot/bot.h"
#include "play/recorder.h"

struct play {
    struct game game;
    struct events events; /* of the last command, or of the start */
    int64_t command_count;
    struct bot bot;
    bool assisted; /* the bot has had a hand in it */
    struct recorder recorder;
    bool resumed;
    /* What the last session may have left in the high scores, for this one to replace. */
    struct {
        int level_index, level_points, points;
    } earlier;

    int level_place, final_place; /* in the high scores, from 1; 0 for none */
    struct diag *store_errors;    /* what could not be stored, for the caller to show */
};

/* Scores are kept, and an adventure saves itself, only with a list for `store_errors`. NULL, with a
 * error, if the game cannot start. */
struct play *play_start(const struct launch_plan *launch, struct diag *store_errors,
                        struct launch_error *error);
/* Keeps the score of a game that is cut short. False, with a trouble, if the end of the game could
 * not be saved. Takes NULL too. */
bool play_end(struct play *play);
/* The saving part of that, for a caller with no list of store_errors. `diag` may be NULL. */
bool play_close_files(struct play *play, struct diag *diag);

enum refusal play_apply(struct play *play, struct command command);
/* The bot's next command, while the result is undecided. */
struct command play_ask_bot(struct play *play);

static inline struct run_moment play_moment(const struct play *play) {
    return (struct run_moment){&play->game, &play->events, play->assisted};
}

#endif

/* play.c - a game in progress. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/play.h"

#include "base/memory.h"
#include "play/crediting.h"
#include "play/scoring.h"
#include "play/team_library.h"
#include "store/clock.h"

struct play *play_new(struct diag *store_errors) {
    struct play *play = memory_zeroed(1, sizeof *play);
    play->store_errors = play->recorder.notices = store_errors;
    play->date_ms = store_errors ? clock_date_ms : NULL;
    return play;
}

struct play *play_start(const struct launch_plan *launch, struct diag *store_errors,
                        struct launch_error *error) {
    struct setup setup;
    if (!launch_prepare(launch, &setup, error))
        return NULL;
    /* A seed that is passed round must give everyone the same run. */
    if (store_errors && setup.mode == MODE_ADVENTURE && !launch->seeded && !launch->daily)
        team_library_invite(&setup);
    struct play *play = play_new(store_errors);
    game_start(&play->game, &setup, &play->events);
    bot_start(&play->bot, setup.seed);
    if (launch->record_path && !recorder_add_file(&play->recorder, launch->record_path, error)) {
        game_free(&play->game);
        free(play);
        return NULL;
    }
    if (store_errors && game_is_saved(&play->game))
        recorder_add_save(&play->recorder, setup.seed, store_errors);
    recorder_start(&play->recorder, play_moment(play));
    scoring_after_command(play);
    return play;
}

bool play_close_files(struct play *play, struct diag *diag) {
    return recorder_finish(&play->recorder, play_moment(play), diag);
}

bool play_end(struct play *play) {
    if (!play)
        return true;
    crediting_on_leaving(play);
    scoring_on_leaving(play);
    if (play->game.phase == PHASE_STARTER)
        recorder_discard_save(&play->recorder);
    bool saved = play_close_files(play, play->store_errors);
    game_free(&play->game);
    free(play);
    return saved;
}

enum refusal play_apply(struct play *play, struct command command) {
    enum refusal refusal = game_apply(&play->game, command, &play->events);
    if (refusal == REFUSAL_NONE) {
        play->command_count++;
        recorder_add(&play->recorder, command, play_moment(play));
        crediting_update(play);
        scoring_after_command(play);
    }
    return refusal;
}

struct command play_ask_bot(struct play *play) {
    play->assisted = true;
    return bot_choose(&play->bot, &play->game);
}

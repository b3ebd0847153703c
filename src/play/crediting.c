/* crediting.c - when an adventure in progress enters the profile. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/crediting.h"

#include "profile/streak.h"

/* The save is what counts. Whatever fails here, the next look at the profile finds it there. */
static void credit(struct play *play, struct diag *diag) {
    const struct appender *save = recorder_save(&play->recorder);
    if (!play->store_errors || !game_has_party(&play->game) || !save)
        return;
    profile_free(&play->profile);
    play->run = profile_load_with(&play->profile, save->path, save->descriptor, diag);
}

void crediting_update(struct play *play) {
    const struct game *game = &play->game;
    if (game->phase == PHASE_HALL_OF_FAME || game->phase == PHASE_OVER ||
        (play->best_win.won && !play->run))
        credit(play, play->store_errors);
}

void crediting_on_leaving(struct play *play) {
    if (play->game.phase != PHASE_STARTER)
        credit(play, NULL);
    profile_free(&play->profile);
}

bool crediting_has_earned(const struct play *play) {
    return play->run > 0 && play->profile.runs[play->run - 1].result != RESULT_UNDECIDED;
}

bool crediting_is_repeat(const struct play *play) {
    if (!play->game.setup.daily)
        return false;
    int first = streak_first_attempt(&play->profile, play->game.setup.seed);
    return first && first != play->run;
}

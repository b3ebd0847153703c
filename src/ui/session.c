/* session.c - the game on show, and what is remembered of it from one screen to the next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/session.h"

#include <string.h>

void session_watch(struct session *session, const struct game *game) {
    session->game = game;
    session->play = NULL;
    session->journal.count = 0;
    session->tips = (struct tips){0};
    session->destination.kind = DESTINATION_NONE;
    session->floor_destination.is_set = false;
    battle_log_forget(&session->battle_log);
    memset(session->last_moves, 0, sizeof session->last_moves);
}

void session_begin(struct session *session, struct play *play) {
    session_watch(session, &play->game);
    session->play = play;
    session->played = true;
    session->last_seed = play->game.setup.seed;
}

void session_end(struct session *session) {
    session->lost_play |= !play_end(session->play);
    session->play = NULL;
    session->game = NULL;
}

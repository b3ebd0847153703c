/* session.h - the game on show, and what is remembered of it from one screen to the next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SESSION_H
#define POKEROGUEC_UI_SESSION_H
#include "play/play.h"
#include "text/article.h"
#include "ui/battle_log.h"
#include "ui/destination.h"
#include "ui/journal.h"
#include "ui/tips.h"

struct session {
    const struct game *game; /* NULL on the title menu */
    struct play *play;       /* NULL there, and in a replay */

    struct journal journal;
    struct tips tips;
    struct destination destination;
    struct floor_destination floor_destination;
    struct battle_view battle;
    struct battle_log battle_log;
    uint16_t last_moves[PARTY_MAX]; /* where each member's highlight rests in a battle */

    /* These outlast a game, for the program's parting words. */
    bool played;
    uint64_t last_seed;
    struct article daily_share;
    struct diag store_errors; /* and notices about files */
    int store_errors_shown;
    bool saving_fails; /* and the player has been told so */
    bool lost_play;    /* a game has been left unsaved */
};

/* Takes the game over. */
void session_begin(struct session *session, struct play *play);
/* Shows a game that somebody else owns and moves on. */
void session_watch(struct session *session, const struct game *game);
void session_end(struct session *session);

#endif

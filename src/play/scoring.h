/* scoring.h - when a game in progress enters the high scores. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_SCORING_H
#define POKEROGUEC_PLAY_SCORING_H
#include "play/play.h"

/* While a file is read, with the game at each of its Halls of Fame. */
void scoring_recall_win(struct play *play, bool assisted, int64_t date_ms);
void scoring_on_resuming(struct play *play);
void scoring_after_command(struct play *play);
void scoring_on_leaving(struct play *play);

#endif

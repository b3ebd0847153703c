/* practice.h - playing on from a point of a replay, with all that was on show put aside. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_PRACTICE_H
#define POKEROGUEC_UI_PRACTICE_H
#include "play/replay.h"
#include "ui/ui.h"

/* Plays the battle at that position, with fresh luck, on a copy of which nothing is saved, scored
 * or earned. */
void practice_begin(struct ui *ui, struct replay *replay, int64_t position);
/* Brings back what was on show. Outside practice it does nothing. */
void practice_end(struct ui *ui);

#endif

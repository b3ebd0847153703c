/* score_queue.h - scores that could not be written, waiting for another try. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_SCORE_QUEUE_H
#define POKEROGUEC_PLAY_SCORE_QUEUE_H
#include "store/scores.h"

struct waiting_score {
    struct score score;
    struct score_precedent precedent;
};

/* Start from all zeros. The oldest is first. */
struct score_queue {
    struct waiting_score *list;
    int count;
};

/* scores_enter, but a score that fails waits, as do all that come after it. */
int score_queue_enter(struct score_queue *queue, const struct score *score,
                      struct score_precedent precedent, struct diag *diag);
/* Failing again is no news; `diag` only gets a notice once the last is written. */
void score_queue_retry(struct score_queue *queue, struct diag *diag);
void score_queue_free(struct score_queue *queue);

#endif

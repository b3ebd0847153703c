/* score_queue.c - scores that could not be written, waiting for another try. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/score_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

int score_queue_enter(struct score_queue *queue, const struct score *score,
                      struct score_precedent precedent, struct diag *diag) {
    if (queue->count == 0) {
        int errors_before = diag->error_count;
        int place = scores_enter(score, precedent, diag);
        if (diag->error_count == errors_before)
            return place;
    }
    queue->list = memory_resize(queue->list, (size_t)queue->count + 1, sizeof *queue->list);
    queue->list[queue->count++] = (struct waiting_score){*score, precedent};
    return 0;
}

static bool try_first(struct score_queue *queue, struct diag *diag) {
    struct diag faults = {.translate = diag->translate};
    scores_enter(&queue->list->score, queue->list->precedent, &faults);
    bool written = faults.error_count == 0;
    for (int i = 0; i < faults.count; i++)
        if (faults.entries[i].severity == DIAG_WARNING)
            diag_warning(diag, 0, "%s", faults.entries[i].cause);
    diag_free(&faults);
    return written;
}

void score_queue_retry(struct score_queue *queue, struct diag *diag) {
    while (queue->count > 0 && try_first(queue, diag)) {
        memmove(queue->list, queue->list + 1, (size_t)--queue->count * sizeof *queue->list);
        if (queue->count == 0)
            diag_warning(diag, 0, N_("the score has now been kept"));
    }
}

void score_queue_free(struct score_queue *queue) {
    free(queue->list);
    *queue = (struct score_queue){0};
}

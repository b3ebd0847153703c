/* history.c - the adventures among the saves that have been won or lost. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/history.h"

#include <stdlib.h>

static bool is_finished(const struct save *save) {
    return run_summary_is_adventure(&save->run) && save->run.result != RESULT_UNDECIDED &&
           !(save->run.state == SAVE_DAMAGED && save->recovered);
}

bool history_list(struct saves *out, struct diag *diag) {
    bool listed = saves_list(out, diag);
    int kept = 0;
    for (int i = 0; i < out->count; i++) {
        if (is_finished(&out->list[i]))
            out->list[kept++] = out->list[i];
        else
            free(out->list[i].path);
    }
    out->count = kept;
    return listed;
}

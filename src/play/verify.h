/* verify.h - playing a run's commands again, to see whether they give what it holds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_VERIFY_H
#define POKEROGUEC_PLAY_VERIFY_H
#include "store/run_reader.h"

enum finding {
    FINDING_MATCHES,
    FINDING_REFUSED, /* the rules do not allow the command */
    FINDING_OTHER_EVENTS,
    FINDING_OTHER_STATE,
    FINDING_UNSOUND, /* the reader has failed, and can explain */
};

struct verification {
    enum finding finding;
    int64_t command; /* from 1: the first that differs, else the last; 0 is the start */
    int64_t skipped; /* commands of older rules that ours play otherwise */
};

/* Reads on from the first checkpoint. `progress` may be NULL. */
struct verification verify_run(struct run_reader *reader,
                               void (*progress)(const struct run_reader *reader, void *context),
                               void *context);

#endif

/* job.h - the program as a shell's job on a terminal, so that it can be stopped and continued. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_JOB_H
#define POKEROGUEC_TESTS_SUPPORT_JOB_H
#include "tests/support/program.h"

#include <stdbool.h>
#include <sys/types.h>

enum job_state { JOB_RUNNING, JOB_STOPPED, JOB_ENDED };

struct job {
    pid_t program, shell;
    int channel; /* readable when job_take_news has something to take */
    enum job_state state;
    int status; /* once ended, as in struct outcome */
};

/* The shell passes on no SIGHUP, so the program has to notice a hangup for itself. */
struct job job_start(const struct launch *launch, int master, int slave);
void job_take_news(struct job *job);
/* fg or bg, for a stopped job. */
void job_continue(struct job *job, bool in_foreground);
/* Whether the running program is blocked in a system call. */
bool job_is_asleep(const struct job *job);
/* For test_suite: skips the test program on a system that cannot tell that. */
void job_require(void);
/* Kills the program if it is still there. */
void job_finish(struct job *job);

#endif

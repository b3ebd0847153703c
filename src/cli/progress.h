/* progress.h - a percentage on standard error, for work that takes a while. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_PROGRESS_H
#define POKEROGUEC_CLI_PROGRESS_H

/* Start from all zeros. */
struct progress {
    long long started_ms;
    int shown_percent;
};

/* Only on a terminal. Call it as often as is convenient, and last with `done` equal to `total`. */
void progress_show(struct progress *progress, long long done, long long total);

#endif

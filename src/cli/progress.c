/* progress.c - a percentage on standard error, for work that takes a while. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/progress.h"

#include "store/clock.h"

#include <stdio.h>
#include <unistd.h>

enum { SHOWN_AFTER_MS = 500 };

void progress_show(struct progress *progress, long long done, long long total) {
    if (done >= total) {
        if (progress->shown_percent > 0 && isatty(STDERR_FILENO))
            fputs("    \r", stderr);
        return;
    }
    if (!progress->started_ms)
        progress->started_ms = clock_now_ns() / NS_PER_MS;
    int percent = (int)(done * 100 / total);
    if (percent == progress->shown_percent ||
        clock_now_ns() / NS_PER_MS - progress->started_ms < SHOWN_AFTER_MS)
        return;
    progress->shown_percent = percent;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%3d%%\r", percent);
}

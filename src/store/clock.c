/* clock.c - the machine's clocks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/clock.h"

int64_t clock_now_ns(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t clock_date_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return clock_ms_of(now);
}

/* A file may bear any date, so it is held to a range that cannot overflow. */
int64_t clock_ms_of(struct timespec time) {
    const int64_t most = INT64_MAX / MS_PER_SECOND - 1;
    int64_t seconds = time.tv_sec;
    seconds = seconds < 0 ? 0 : seconds > most ? most : seconds;
    return seconds * MS_PER_SECOND + time.tv_nsec / NS_PER_MS;
}

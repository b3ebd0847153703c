/* clock.c - the machine's monotonic clock. */
#include "store/clock.h"

#include <time.h>

int64_t clock_now_ns(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

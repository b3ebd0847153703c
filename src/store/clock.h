/* clock.h - the machine's monotonic clock. */
#ifndef POKEROGUEC_STORE_CLOCK_H
#define POKEROGUEC_STORE_CLOCK_H
#include <stdint.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

int64_t clock_now_ns(void);

#endif

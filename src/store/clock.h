/* clock.h - the machine's clocks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_CLOCK_H
#define POKEROGUEC_STORE_CLOCK_H
#include <stdint.h>
#include <time.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)
#define MS_PER_SECOND 1000

/* Monotonic. */
int64_t clock_now_ns(void);
/* The date and time, since 1970. */
int64_t clock_date_ms(void);
int64_t clock_ms_of(struct timespec time);

#endif

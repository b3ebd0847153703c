/* streak.c - the daily runs in a profile: which attempt is ranked, and the days in a row. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/streak.h"

#include "base/memory.h"

#include <stdlib.h>

int streak_first_attempt(const struct profile *profile, uint64_t day) {
    int first = 0;
    for (int i = 0; i < profile->run_count; i++) {
        const struct profile_run *run = &profile->runs[i];
        if (run->daily && run->seed == day &&
            (!first || run->started_at_ms < profile->runs[first - 1].started_at_ms))
            first = i + 1;
    }
    return first;
}

/* With years that start in March, a leap day comes last and the months follow a pattern. */
static int day_number(uint64_t day) {
    int date = (int)(day % 100000000);
    int month = date / 100 % 100;
    int year = date / 10000 - (month <= 2);
    int days_before_month = (153 * ((month + 9) % 12) + 2) / 5;
    return 365 * year + year / 4 - year / 100 + year / 400 + days_before_month + date % 100;
}

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

struct streak streak_on(const struct profile *profile, uint64_t day) {
    int *days = memory_zeroed((size_t)profile->run_count, sizeof *days);
    size_t count = 0;
    for (int i = 0; i < profile->run_count; i++)
        if (profile->runs[i].daily && profile->runs[i].result != RESULT_UNDECIDED)
            days[count++] = day_number(profile->runs[i].seed);
    qsort(days, count, sizeof *days, by_value);

    struct streak streak = {0};
    int today = day_number(day);
    for (size_t i = 0, first = 0; i < count; i++) {
        if (i > 0 && days[i] > days[i - 1] + 1)
            first = i;
        int length = days[i] - days[first] + 1;
        streak.longest = int_max(streak.longest, length);
        if (days[i] == today || days[i] == today - 1)
            streak.current = length;
    }
    free(days);
    return streak;
}

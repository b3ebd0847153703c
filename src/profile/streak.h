/* streak.h - the daily runs in a profile: which attempt is ranked, and the days in a row. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PROFILE_STREAK_H
#define POKEROGUEC_PROFILE_STREAK_H
#include "profile/profile.h"

/* A day is given as its daily seed, such as 20261225. */

/* The number of the run that began first on that day's adventure, or 0. */
int streak_first_attempt(const struct profile *profile, uint64_t day);

/* Of days whose adventure was finished. */
struct streak {
    int current; /* up to that day or, while it has none, the day before */
    int longest;
};
struct streak streak_on(const struct profile *profile, uint64_t day);

#endif

/* credit.h - adding to a profile what a run has earned. To do so twice changes nothing. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PROFILE_CREDIT_H
#define POKEROGUEC_PROFILE_CREDIT_H
#include "profile/profile.h"
#include "store/saves.h"

/* As far as the file is sound; `descriptor` is as for run_reader_try. Returns the run's number, or
 * 0 if it is not an adventure that has begun. */
int credit_file(struct profile *profile, const char *path, int descriptor);
/* Reads only those that have gone further than the profile knows. */
void credit_saves(struct profile *profile, const struct saves *saves);
/* For a profile that is new: the runs of which nothing is left but a high score. */
void credit_scores(struct profile *profile, const struct scores *scores);

#endif

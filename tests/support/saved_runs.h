/* saved_runs.h - adventures in the saves folder of the scratch home, played as the program would.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_SAVED_RUNS_H
#define POKEROGUEC_TESTS_SUPPORT_SAVED_RUNS_H
#include "tests/support/runs.h"

#define SAVES_FOLDER ".local/share/pokeroguec/saves"
#define SAVES SAVES_FOLDER "/"

/* Each keeps scores and a clock, and adds to `notices`. */
struct play *saved_start(uint64_t seed, struct diag *notices);
struct play *saved_resume(const char *name, struct diag *notices);

/* The bot plays that many commands of an adventure that is saved under `name`. */
void saved_make(const char *name, uint64_t seed, int commands);
/* `sample` is a path in tests/samples. */
void saved_copy_sample(const char *sample, const char *name);
void saved_copy(const char *from, const char *to);
void saved_set_date(const char *name, time_t date);
/* Flips the bits of one byte, in place. */
void saved_damage(const char *name, size_t offset);

/* The name within the folder of the save that Continue takes. */
void saved_assert_newest(const char *name);

#endif

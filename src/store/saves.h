/* saves.h - the folder of run files that the program names for itself. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_SAVES_H
#define POKEROGUEC_STORE_SAVES_H
#include "store/run_summary.h"

struct save {
    char *path; /* from the root */
    struct run_summary run;
    int64_t played_at_ms; /* since 1970: by the file's clock or, failing that, its date */
    bool is_empty;
    bool recovered; /* a copy of its sound part stands in for it */
};

/* The last played comes first. */
struct saves {
    struct save *list;
    int count;
};

/* Reads only the files that have changed since the last listing. No folder is no saves; on false
 * there are none either, and `diag` has a sentence that names the folder. */
bool saves_list(struct saves *out, struct diag *diag);
void saves_free(struct saves *saves);

/* The last played of those that can go on, an adventure if there is one; or NULL. */
const struct save *saves_to_continue(const struct saves *saves);
/* Whether it is damaged or newer, with no copy to stand in for it. */
bool save_is_blocked(const struct save *save);
/* Adds a warning for each blocked save that is later than saves_to_continue. */
void saves_note_passed_over(const struct saves *saves, struct diag *notices);
/* The path of saves_to_continue for the caller to free, or NULL. */
char *saves_newest_unfinished(void);

/* A path in the folder, without its suffix, for a game that starts now; NULL with no home. The
 * caller frees it. */
char *saves_new_stem(uint64_t seed);
/* On false, as for a game that is being played, `diag` has a sentence that names the file. */
bool saves_delete(const char *path, struct diag *diag);

#endif

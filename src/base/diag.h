/* diag.h - the faults found in one input, each with a place and a cause. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_DIAG_H
#define POKEROGUEC_BASE_DIAG_H
#include "base/markers.h"

#include <stdbool.h>

enum diag_severity { DIAG_ERROR, DIAG_WARNING, DIAG_NOTE };

struct diag_entry {
    enum diag_severity severity;
    int line;    /* from 1; 0 for the input as a whole */
    int column;  /* from 1; 0 for the line as a whole */
    char *cause; /* may quote the input, so it must be made safe before it is shown */
};

/* Start from all zeros. The core cannot translate, so whoever shows the causes may set
 * `translate`; each format then goes through it. */
struct diag {
    const char *(*translate)(const char *text);
    bool wants_notes; /* on what is sound, but may not be meant; otherwise they are dropped */
    struct diag_entry *entries; /* by place */
    int count;
    int error_count;
    bool abandoned; /* an entry says that there are too many */
};

/* Mark `format` with N_(). */
void diag_error(struct diag *diag, int line, int column, const char *format, ...) PRINTF_LIKE(4, 5);
void diag_warning(struct diag *diag, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_note(struct diag *diag, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_free(struct diag *diag);

#endif

/* report.h - telling the user, on standard error, what went wrong. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_REPORT_H
#define POKEROGUEC_CLI_REPORT_H
#include "base/diag.h"

enum exit_status {
    STATUS_OK = 0,
    STATUS_FAILED = 1,    /* the machine let us down */
    STATUS_BAD_INPUT = 2, /* a wrong option or an invalid file */
};

/* "pokeroguec: " and the sentence, which needs no newline. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same for each entry, whose cause names its own place. */
void report_causes(const struct diag *diag);
/* "FILE:LINE: cause" for each entry. */
void report_diag(const char *file, const struct diag *diag);
/* Flushes standard output. Gives `status`, or STATUS_FAILED if the output was not all written. */
enum exit_status report_output_failure(enum exit_status status);

#endif

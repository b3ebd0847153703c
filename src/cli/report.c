/* report.c - telling the user, on standard error, what went wrong. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/report.h"

#include "base/memory.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/terminal/signals.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { SENTENCE_BYTES = 2 * DISPLAY_BYTES_MAX };

void report(const char *format, ...) {
    char sentence[SENTENCE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    fputs(PACKAGE ": ", stderr);
    display_put(stderr, sentence);
    fputc('\n', stderr);
}

void memory_exhausted(void) {
    signals_rescue_terminal();
    report(_("out of memory"));
    _exit(STATUS_FAILED);
}

enum exit_status report_output_failure(enum exit_status status) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    report(_("cannot write to standard output: %s"), display_error(errno).text);
    return STATUS_FAILED;
}

void report_causes(const struct diag *diag) {
    for (int i = 0; i < diag->count; i++)
        report("%s", diag->entries[i].cause);
}

void report_diag(const char *file, const struct diag *diag) {
    for (int i = 0; i < diag->count; i++) {
        const struct diag_entry *entry = &diag->entries[i];
        display_print(stderr, "%s:", display_bytes(file).text);
        if (entry->line > 0)
            fprintf(stderr, "%d:", entry->line);
        if (entry->column > 0)
            fprintf(stderr, "%d:", entry->column);
        if (entry->severity == DIAG_WARNING)
            display_print(stderr, _(" warning: %s\n"), entry->cause);
        else if (entry->severity == DIAG_NOTE)
            display_print(stderr, _(" note: %s\n"), entry->cause);
        else
            display_print(stderr, " %s\n", entry->cause);
    }
}

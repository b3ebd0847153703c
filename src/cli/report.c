/* report.c - telling the user, on standard error, what went wrong. */
#include "cli/report.h"

#include "base/memory.h"
#include "store/clock.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/terminal/signals.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { SENTENCE_BYTES = 2 * DISPLAY_BYTES_MAX, PROGRESS_AFTER_MS = 500 };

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

void report_progress(struct progress *progress, long long done, long long total) {
    if (done >= total) {
        if (progress->shown_percent > 0 && isatty(STDERR_FILENO))
            fputs("    \r", stderr);
        return;
    }
    if (!progress->started_ms)
        progress->started_ms = clock_now_ns() / NS_PER_MS;
    int percent = (int)(done * 100 / total);
    if (percent == progress->shown_percent ||
        clock_now_ns() / NS_PER_MS - progress->started_ms < PROGRESS_AFTER_MS)
        return;
    progress->shown_percent = percent;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%3d%%\r", percent);
}

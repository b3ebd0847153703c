/* diag.c - the faults found in one input, each with a place and a cause. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/diag.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A cause may name the longest of paths. */
enum { CAUSE_BYTES = 20000 };

static bool comes_after(const struct diag_entry *a, const struct diag_entry *b) {
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

PRINTF_LIKE(3, 0)
static void add(struct diag *diag, struct diag_entry entry, const char *format, va_list arguments) {
    char cause[CAUSE_BYTES];
    if (diag->translate)
        format = diag->translate(format);
    vsnprintf(cause, sizeof cause, format, arguments);
    entry.cause = memory_copy_text(cause, strlen(cause));

    diag->entries = memory_resize(diag->entries, (size_t)diag->count + 1, sizeof entry);
    int slot = diag->count++;
    for (; slot > 0 && comes_after(&diag->entries[slot - 1], &entry); slot--)
        diag->entries[slot] = diag->entries[slot - 1];
    diag->entries[slot] = entry;
    diag->error_count += entry.severity == DIAG_ERROR;
}

void diag_error(struct diag *diag, int line, int column, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, (struct diag_entry){DIAG_ERROR, line, column, NULL}, format, arguments);
    va_end(arguments);
}

void diag_warning(struct diag *diag, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, (struct diag_entry){DIAG_WARNING, line, 0, NULL}, format, arguments);
    va_end(arguments);
}

void diag_note(struct diag *diag, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (diag->wants_notes)
        add(diag, (struct diag_entry){DIAG_NOTE, line, 0, NULL}, format, arguments);
    va_end(arguments);
}

void diag_free(struct diag *diag) {
    for (int i = 0; i < diag->count; i++)
        free(diag->entries[i].cause);
    free(diag->entries);
    *diag = (struct diag){.translate = diag->translate};
}

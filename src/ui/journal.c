/* journal.c - the latest sentences of an adventure, for the message log. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/journal.h"

#include "text/sentence.h"

void journal_add(struct journal *journal, const char *sentence) {
    char *entry = journal->entries[(journal->first + journal->count) % JOURNAL_ENTRIES];
    if (journal->count < JOURNAL_ENTRIES)
        journal->count++;
    else
        journal->first = (journal->first + 1) % JOURNAL_ENTRIES;
    entry[0] = '\0';
    sentence_add(entry, JOURNAL_ENTRY_BYTES, "%s", sentence);
}

const char *journal_entry(const struct journal *journal, int index) {
    return journal->entries[(journal->first + index) % JOURNAL_ENTRIES];
}

/* journal.h - the latest sentences of an adventure, for the message log. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_JOURNAL_H
#define POKEROGUEC_UI_JOURNAL_H
enum { JOURNAL_ENTRIES = 300, JOURNAL_ENTRY_BYTES = 400 };

/* Starts as zeros. When it is full, the oldest entry makes room. */
struct journal {
    int first, count;
    char entries[JOURNAL_ENTRIES][JOURNAL_ENTRY_BYTES];
};

void journal_add(struct journal *journal, const char *sentence);
/* The oldest is 0. */
const char *journal_entry(const struct journal *journal, int index);

#endif

/* table.h - the tab-separated tables of tests/data. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_TABLE_H
#define POKEROGUEC_TESTS_SUPPORT_TABLE_H

enum { COLUMNS_MAX = 32 };

struct row {
    char *names[COLUMNS_MAX];
    char *values[COLUMNS_MAX];
};

/* The column whose name is the two parts together, or "none" if the table lacks it. */
const char *cell(const struct row *row, const char *side, const char *part);
/* Calls `check` on each row below the header, and returns how many there were. */
int for_each_row(const char *file, void (*check)(const struct row *row));

#endif

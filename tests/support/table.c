/* table.c - the tab-separated tables of tests/data. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/table.h"

#include "tests/support/inputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 256 };

static void split(char *line, char *columns[COLUMNS_MAX]) {
    char *rest = NULL;
    for (int i = 0; i < COLUMNS_MAX; i++)
        columns[i] = strtok_r(i == 0 ? line : NULL, "\t", &rest);
}

const char *cell(const struct row *row, const char *side, const char *part) {
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%s%s", side, part);
    for (int i = 0; i < COLUMNS_MAX && row->names[i]; i++)
        if (strcmp(row->names[i], name) == 0)
            return row->values[i];
    return "none";
}

int for_each_row(const char *file, void (*check)(const struct row *row)) {
    char *text = input_from_source_tree(file);
    char *lines = NULL;
    struct row row;
    int count = 0;
    split(strtok_r(text, "\n", &lines), row.names);
    for (char *line; (line = strtok_r(NULL, "\n", &lines)); count++) {
        split(line, row.values);
        check(&row);
    }
    free(text);
    return count;
}

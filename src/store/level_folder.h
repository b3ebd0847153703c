/* level_folder.h - the levels in a folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_LEVEL_FOLDER_H
#define POKEROGUEC_STORE_LEVEL_FOLDER_H
#include "level/level.h"

struct folder_entry {
    char *path;
    struct level *level; /* NULL if the file has faults; set it to NULL to take the level over */
    struct diag faults;
};

/* In the order of their file names. */
struct level_folder {
    struct folder_entry *list;
    int count;
};

/* Reads each NAME.level. A missing folder, or NULL, is an empty one. */
void level_folder_load(struct level_folder *levels, const char *folder);
void level_folder_free(struct level_folder *levels);

#endif

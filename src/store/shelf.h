/* shelf.h - the levels in a folder. */
#ifndef POKEROGUEC_STORE_SHELF_H
#define POKEROGUEC_STORE_SHELF_H
#include "level/level.h"

struct shelved {
    char *path;
    struct level *level; /* NULL if the file has faults; set it to NULL to take the level over */
    struct diag faults;
};

/* In the order of their file names. */
struct shelf {
    struct shelved *list;
    int count;
};

/* Reads each NAME.level. A missing folder, or NULL, is an empty one. */
void shelf_load(struct shelf *shelf, const char *folder);
void shelf_free(struct shelf *shelf);

#endif

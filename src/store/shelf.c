/* shelf.c - the levels in a folder. */
#include "store/shelf.h"

#include "base/memory.h"
#include "store/level_file.h"
#include "store/paths.h"
#include "text/translate.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* Names that start with a dot are editors' and file managers' own. */
static int is_level_name(const struct dirent *entry) {
    const char *suffix = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && suffix && strcasecmp(suffix, LEVEL_FILE_SUFFIX) == 0;
}

/* Not alphasort: the sequence must not depend on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static struct shelved load(const char *folder, const char *name) {
    struct shelved shelved = {.path = paths_join(folder, name), .faults = {.translate = translate}};
    struct stat status;
    /* Opening a pipe would hold up the whole menu. */
    if (stat(shelved.path, &status) == 0 && !S_ISREG(status.st_mode))
        diag_error(&shelved.faults, 0, 0, N_("this is not a regular file"));
    else
        shelved.level = level_file_read(shelved.path, &shelved.faults);
    return shelved;
}

void shelf_load(struct shelf *shelf, const char *folder) {
    struct dirent **entries = NULL;
    shelf->count = folder ? int_max(scandir(folder, &entries, is_level_name, by_name), 0) : 0;
    shelf->list = memory_zeroed((size_t)shelf->count, sizeof *shelf->list);
    for (int i = 0; i < shelf->count; i++) {
        shelf->list[i] = load(folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

void shelf_free(struct shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->list[i].path);
        level_free(shelf->list[i].level);
        diag_free(&shelf->list[i].faults);
    }
    free(shelf->list);
    *shelf = (struct shelf){0};
}

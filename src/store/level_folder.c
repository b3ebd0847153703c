/* level_folder.c - the levels in a folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/level_folder.h"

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

static struct folder_entry load(const char *folder, const char *name) {
    struct folder_entry entry = {.path = paths_join(folder, name),
                                 .faults = {.translate = translate}};
    struct stat status;
    /* Opening a pipe would hold up the whole menu. */
    if (stat(entry.path, &status) == 0 && !S_ISREG(status.st_mode))
        diag_error(&entry.faults, 0, 0, N_("this is not a regular file"));
    else
        entry.level = level_file_read(entry.path, &entry.faults);
    return entry;
}

void level_folder_load(struct level_folder *levels, const char *folder) {
    struct dirent **entries = NULL;
    levels->count = folder ? int_max(scandir(folder, &entries, is_level_name, by_name), 0) : 0;
    levels->list = memory_zeroed((size_t)levels->count, sizeof *levels->list);
    for (int i = 0; i < levels->count; i++) {
        levels->list[i] = load(folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

void level_folder_free(struct level_folder *levels) {
    for (int i = 0; i < levels->count; i++) {
        free(levels->list[i].path);
        level_free(levels->list[i].level);
        diag_free(&levels->list[i].faults);
    }
    free(levels->list);
    *levels = (struct level_folder){0};
}

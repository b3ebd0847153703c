/* saves.c - the folder of run files that the program names for itself. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/saves.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "store/appender.h"
#include "store/clock.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/recovery.h"
#include "store/run_format.h"
#include "store/summary_cache.h"
#include "text/display.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "saves"
enum { NAME_BYTES = 96, NOTICES_MAX = 3 };

char *saves_new_stem(uint64_t seed) {
    char when[NAME_BYTES / 2] = "";
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(when, sizeof when, "%Y-%m-%d-%H%M%S", &today);
    char name[NAME_BYTES];
    snprintf(name, sizeof name, FOLDER "/%s-seed-%" PRIu64, when, seed);
    return paths_user_data(name);
}

struct listing {
    struct summary_cache cached, current;
    bool has_news;
    struct game scratch;
};

/* Any write changes the time of status, which unlike the date cannot be set back. */
static uint64_t cache_key(const struct save *save, const struct stat *status) {
    struct timespec changed = file_status_time(status);
    const int64_t facts[] = {(int64_t)status->st_ino, status->st_size,  changed.tv_sec,
                             changed.tv_nsec,         status->st_mtime, save->recovered};
    return (uint64_t)checksum_add(CHECKSUM_START, save->path, strlen(save->path)) << 32 |
           checksum_add(CHECKSUM_START, facts, sizeof facts);
}

static void summarise(struct listing *listing, struct save *save, const struct stat *status) {
    uint64_t key = cache_key(save, status);
    const struct run_summary *cached = summary_cache_find(&listing->cached, key);
    if (cached)
        save->run = *cached;
    else if (run_summary_read(save->path, save->recovered, &listing->scratch, &save->run))
        listing->has_news = true;
    else
        return;
    summary_cache_add(&listing->current, key, &save->run);
}

static struct save describe(struct listing *listing, const char *folder, const char *name) {
    struct save save = {.path = paths_join(folder, name), .run.state = SAVE_DAMAGED};
    save.recovered = recovery_has_copy(save.path);
    struct stat status;
    if (stat(save.path, &status) != 0)
        return save;
    save.is_empty = status.st_size == 0;
    summarise(listing, &save, &status);
    /* The clock of a damaged or newer file stops where the reading did. */
    bool has_clock = save.run.played_at_ms > 0 && save.run.state < SAVE_DAMAGED;
    save.played_at_ms = has_clock ? save.run.played_at_ms : clock_ms_of(file_date(&status));
    return save;
}

/* Names that start with a dot are sync tools' and file managers' own. */
static int is_save_name(const struct dirent *entry) {
    return entry->d_name[0] != '.' && entry->d_name[run_stem_length(entry->d_name)];
}

static int by_last_played(const void *a, const void *b) {
    const struct save *first = a;
    const struct save *second = b;
    if (first->played_at_ms != second->played_at_ms)
        return first->played_at_ms > second->played_at_ms ? -1 : 1;
    return strcmp(second->path, first->path);
}

static void describe_all(const char *folder, struct dirent **names, struct saves *out) {
    struct listing *listing = memory_zeroed(1, sizeof *listing);
    summary_cache_load(&listing->cached);
    out->list = memory_zeroed((size_t)out->count, sizeof *out->list);
    for (int i = 0; i < out->count; i++) {
        out->list[i] = describe(listing, folder, names[i]->d_name);
        free(names[i]);
    }
    qsort(out->list, (size_t)out->count, sizeof *out->list, by_last_played);
    if (listing->has_news || listing->current.count != listing->cached.count)
        summary_cache_store(&listing->current);
    summary_cache_free(&listing->cached);
    summary_cache_free(&listing->current);
    game_free(&listing->scratch);
    free(listing);
}

/* NULL if there is no home. */
static char *folder_from_root(void) {
    char *folder = paths_user_data(FOLDER);
    char *full = folder && *folder != '/' ? realpath(folder, NULL) : NULL;
    if (full)
        free(folder);
    return full ? full : folder;
}

bool saves_list(struct saves *out, struct diag *diag) {
    char *folder = folder_from_root();
    struct dirent **names = NULL;
    int count = folder ? scandir(folder, &names, is_save_name, NULL) : 0;
    int error = count < 0 && errno != ENOENT ? errno : 0;
    *out = (struct saves){.count = int_max(count, 0)};
    if (count > 0)
        describe_all(folder, names, out);
    if (error)
        diag_error(diag, 0, 0, N_("cannot list the saves in %s: %s"), display_bytes(folder).text,
                   display_error(error).text);
    free(names);
    free(folder);
    return !error;
}

void saves_free(struct saves *saves) {
    for (int i = 0; i < saves->count; i++)
        free(saves->list[i].path);
    free(saves->list);
    *saves = (struct saves){0};
}

/* Neither a versus battle nor a game that was killed at the starters hides a real adventure. */
const struct save *saves_to_continue(const struct saves *saves) {
    const struct save *lesser = NULL;
    for (int i = 0; i < saves->count; i++) {
        const struct save *save = &saves->list[i];
        if (!run_summary_can_go_on(&save->run))
            continue;
        if (save->run.begun && save->run.mode != MODE_VERSUS)
            return save;
        if (!lesser)
            lesser = save;
    }
    return lesser;
}

bool save_is_blocked(const struct save *save) {
    return save->run.state == SAVE_NEWER || (save->run.state == SAVE_DAMAGED && !save->recovered);
}

void saves_note_passed_over(const struct saves *saves, struct diag *notices) {
    const struct save *chosen = saves_to_continue(saves);
    for (int i = 0, told = 0; i < saves->count && &saves->list[i] != chosen; i++) {
        const struct save *save = &saves->list[i];
        if (!save_is_blocked(save))
            continue;
        if (++told > NOTICES_MAX) {
            diag_warning(notices, 0,
                         N_("more saves were passed over; 'pokeroguec saves' lists them"));
            return;
        }
        diag_warning(notices, 0,
                     save->run.state == SAVE_NEWER
                         ? N_("a save from a newer pokeroguec was passed over: %s")
                         : N_("a damaged save was passed over: %s"),
                     display_bytes(save->path).text);
    }
}

char *saves_newest_unfinished(void) {
    struct saves saves;
    struct diag ignored = {0};
    saves_list(&saves, &ignored);
    const struct save *save = saves_to_continue(&saves);
    char *path = save ? memory_copy_text(save->path, strlen(save->path)) : NULL;
    diag_free(&ignored);
    saves_free(&saves);
    return path;
}

bool saves_delete(const char *path, struct diag *diag) {
    struct appender file;
    bool in_play = appender_open(&file, path) == EWOULDBLOCK;
    bool deleted = !in_play && remove(path) == 0;
    int error = errno;
    appender_close(&file);
    if (in_play)
        diag_error(diag, 0, 0, N_("another pokeroguec is playing %s"), display_bytes(path).text);
    else if (!deleted)
        diag_error(diag, 0, 0, N_("cannot delete %s: %s"), display_bytes(path).text,
                   display_error(error).text);
    return deleted;
}

/* appender.c - adding to a run file that no other program may add to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/appender.h"

#include "base/memory.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/run_format.h"
#include "store/syncer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static void begin(struct appender *appender, const char *path) {
    *appender = (struct appender){.path = memory_copy_text(path, strlen(path)), .descriptor = -1};
}

/* flock, since a lock by fcntl would end when this process closed its reader of the same file. A
 * file system without locks is no reason to refuse to save. */
static int open_locked(struct appender *appender, const char *path, int open_flags,
                       int lock_flags) {
    int descriptor = open(path, O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC | open_flags, FILE_MODE);
    if (descriptor < 0)
        return errno;
    if (flock(descriptor, LOCK_EX | lock_flags) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return EWOULDBLOCK;
    }
    appender->descriptor = descriptor;
    fstat(descriptor, &appender->identity);
    return 0;
}

int appender_create(struct appender *appender, const char *path) {
    begin(appender, path);
    return open_locked(appender, path, O_CREAT | O_EXCL, 0);
}

void appender_create_later(struct appender *appender, const char *stem) {
    *appender = (struct appender){.path = paths_numbered(stem, strlen(stem), "", 1, RUN_SUFFIX),
                                  .descriptor = -1,
                                  .makes_own_name = true};
}

static int create_under_free_name(struct appender *appender) {
    if (!paths_make_folder_for(appender->path))
        return errno;
    size_t stem_length = run_stem_length(appender->path);
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= PATHS_NUMBER_MAX; number++) {
        char *path = paths_numbered(appender->path, stem_length, "", number, RUN_SUFFIX);
        error = open_locked(appender, path, O_CREAT | O_EXCL, 0);
        free(error ? path : appender->path);
        if (!error)
            appender->path = path;
    }
    return error;
}

int appender_open(struct appender *appender, const char *path) {
    begin(appender, path);
    return open_locked(appender, path, 0, LOCK_NB);
}

int appender_cut(struct appender *appender, int64_t length) {
    appender->written = length;
    return ftruncate(appender->descriptor, (off_t)length) == 0 ? 0 : errno;
}

static bool is_ours(const struct appender *appender, const struct stat *status) {
    return status->st_dev == appender->identity.st_dev &&
           status->st_ino == appender->identity.st_ino;
}

static int set_aside(struct appender *appender) {
    const char *path = appender->path;
    char *name = paths_unused(path, run_stem_length(path), "-replaced", RUN_SUFFIX);
    if (!name)
        return EEXIST;
    int error = rename(path, name) == 0 ? 0 : errno;
    free(error ? name : appender->set_aside);
    if (!error)
        appender->set_aside = name;
    return error;
}

/* What has taken the name may hold play from elsewhere, so only an earlier copy of ours is dropped.
 */
static int clear_name(struct appender *appender) {
    struct stat named;
    if (stat(appender->path, &named) != 0 || (S_ISREG(named.st_mode) && named.st_size == 0))
        return 0;
    if (is_ours(appender, &named))
        return set_aside(appender);
    struct appender other;
    int error = appender_open(&other, appender->path);
    bool is_earlier =
        !error && named.st_size > RUN_HEADER_BYTES &&
        file_parts_equal(appender->descriptor, other.descriptor, RUN_HEADER_BYTES, named.st_size);
    appender_close(&other);
    if (error == EWOULDBLOCK)
        return EBUSY;
    return is_earlier ? 0 : set_aside(appender);
}

static int fill_and_rename(struct appender *appender, const struct appender *draft) {
    int error = file_copy(appender->descriptor, appender->written, draft->descriptor);
    if (!error && fsync(draft->descriptor) != 0 && errno != EINVAL)
        error = errno;
    if (!error)
        error = clear_name(appender);
    return error || rename(draft->path, appender->path) == 0 ? error : errno;
}

static int write_again(struct appender *appender) {
    if (!paths_make_folder_for(appender->path))
        return errno;
    char *name = paths_numbered(appender->path, strlen(appender->path), ".new", (int)getpid(), "");
    struct appender draft;
    int error = appender_create(&draft, name);
    free(name);
    if (!error)
        error = fill_and_rename(appender, &draft);
    if (error) {
        appender_remove(&draft);
    } else {
        if (appender->syncer)
            syncer_finish(appender->syncer);
        appender->syncer = NULL;
        close(appender->descriptor);
        appender->descriptor = draft.descriptor;
        appender->identity = draft.identity;
        appender->needs_new_file = false;
        appender->rewritten = true;
        draft.descriptor = -1;
    }
    appender_close(&draft);
    return error;
}

/* By reading, since a network file system may give a size that is out of date. */
static bool ends_where_it_should(const struct appender *appender) {
    uint8_t last[2];
    return appender->written == 0 ||
           pread(appender->descriptor, last, sizeof last, (off_t)appender->written - 1) == 1;
}

static int keep_name(struct appender *appender) {
    struct stat named;
    bool found = stat(appender->path, &named) == 0;
    bool ours = found ? is_ours(appender, &named) : errno != ENOENT && errno != ENOTDIR;
    bool as_left = ours && found && named.st_size == appender->written;
    if (appender->overwritten || (!as_left && !ends_where_it_should(appender))) {
        appender->overwritten = true;
        return ESTALE;
    }
    return ours && !appender->needs_new_file ? 0 : write_again(appender);
}

static int write_backlog(struct appender *appender) {
    int error = EBADF;
    if (appender->descriptor >= 0)
        error = keep_name(appender);
    else if (appender->makes_own_name)
        error = create_under_free_name(appender);
    struct bytes *backlog = &appender->backlog;
    if (error || backlog->length == 0)
        return error;
    int64_t before = appender->written;
    error = file_write_at(appender->descriptor, backlog->data, backlog->length, &appender->written);
    size_t count = (size_t)(appender->written - before);
    backlog->length -= count;
    memmove(backlog->data, backlog->data + count, backlog->length);
    return error;
}

int appender_add(struct appender *appender, const uint8_t *bytes, size_t count) {
    bool was_behind = appender->error != 0;
    bytes_append(&appender->backlog, bytes, count);
    appender->error = write_backlog(appender);
    if (!appender->error && appender->syncer)
        appender->error = syncer_take_error(appender->syncer);
    if (was_behind && !appender->error)
        appender_sync(appender);
    return appender->error;
}

void appender_start_over(struct appender *appender) {
    appender->written = 0;
    appender->backlog.length = 0;
    appender->overwritten = false;
    appender->needs_new_file = true;
}

void appender_sync(struct appender *appender) {
    if (appender->descriptor < 0)
        return;
    if (!appender->syncer)
        appender->syncer = syncer_start(appender->descriptor, appender->path);
    syncer_request(appender->syncer);
}

int appender_finish(struct appender *appender) {
    appender_add(appender, NULL, 0);
    if (!appender->syncer)
        appender_sync(appender);
    int error = appender->syncer ? syncer_finish(appender->syncer) : 0;
    appender->syncer = NULL;
    if (!appender->error)
        appender->error = error;
    return appender->error;
}

void appender_remove(struct appender *appender) {
    struct stat named;
    if (appender->descriptor >= 0 && stat(appender->path, &named) == 0 && is_ours(appender, &named))
        unlink(appender->path);
}

void appender_close(struct appender *appender) {
    if (appender->syncer)
        syncer_finish(appender->syncer);
    if (appender->descriptor >= 0)
        close(appender->descriptor);
    bytes_free(&appender->backlog);
    free(appender->set_aside);
    free(appender->path);
    *appender = (struct appender){.descriptor = -1};
}

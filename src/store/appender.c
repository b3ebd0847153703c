/* appender.c - adding to a file that no other program may add to. */
#include "store/appender.h"

#include "base/memory.h"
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

enum { FILE_MODE = 0666, NAMES_MAX = 9999 };

static void begin(struct appender *appender, const char *path) {
    *appender = (struct appender){.path = memory_copy_text(path, strlen(path)), .descriptor = -1};
}

/* flock, since a lock by fcntl would end when this process closed its reader of the same file. A
 * file system without locks is no reason to refuse to save. */
static int open_locked(struct appender *appender, const char *path, int open_flags,
                       int lock_flags) {
    int descriptor =
        open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC | open_flags, FILE_MODE);
    if (descriptor < 0)
        return errno;
    if (flock(descriptor, LOCK_EX | lock_flags) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return EWOULDBLOCK;
    }
    appender->descriptor = descriptor;
    return 0;
}

int appender_create(struct appender *appender, const char *path) {
    begin(appender, path);
    return open_locked(appender, path, O_CREAT | O_EXCL, 0);
}

static char *numbered_name(const char *stem, size_t stem_length, int number) {
    size_t size = stem_length + sizeof "-2147483647" RUN_SUFFIX;
    char *path = memory_zeroed(size, 1);
    if (number == 1)
        snprintf(path, size, "%.*s" RUN_SUFFIX, (int)stem_length, stem);
    else
        snprintf(path, size, "%.*s-%d" RUN_SUFFIX, (int)stem_length, stem, number);
    return path;
}

void appender_create_later(struct appender *appender, const char *stem) {
    *appender = (struct appender){
        .path = numbered_name(stem, strlen(stem), 1), .descriptor = -1, .makes_own_name = true};
}

static int create_under_free_name(struct appender *appender) {
    if (!paths_make_folder_for(appender->path))
        return errno;
    size_t stem_length = strlen(appender->path) - strlen(RUN_SUFFIX);
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= NAMES_MAX; number++) {
        char *path = numbered_name(appender->path, stem_length, number);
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

static int write_backlog(struct appender *appender) {
    struct bytes *backlog = &appender->backlog;
    int error = 0;
    if (appender->descriptor < 0)
        error = appender->makes_own_name ? create_under_free_name(appender) : EBADF;
    while (!error && backlog->length > 0) {
        ssize_t count =
            pwrite(appender->descriptor, backlog->data, backlog->length, (off_t)appender->written);
        if (count > 0) {
            appender->written += count;
            backlog->length -= (size_t)count;
            memmove(backlog->data, backlog->data + count, backlog->length);
        } else if (count == 0 || errno != EINTR) {
            error = count == 0 ? ENOSPC : errno;
        }
    }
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
    if (appender->descriptor >= 0)
        unlink(appender->path);
}

void appender_close(struct appender *appender) {
    if (appender->syncer)
        syncer_finish(appender->syncer);
    if (appender->descriptor >= 0)
        close(appender->descriptor);
    bytes_free(&appender->backlog);
    free(appender->path);
    *appender = (struct appender){.descriptor = -1};
}

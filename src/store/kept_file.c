/* kept_file.c - changing a small file that must outlive kills, full disks and other writers. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/kept_file.h"

#include "store/file.h"
#include "store/paths.h"
#include "text/display.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum kept_state kept_file_read(const char *path, const struct kept_format *format, void *contents,
                               struct diag *diag) {
    if (!file_exists(path))
        return KEPT_MISSING;
    struct bytes file = {0};
    struct diag faults = {.translate = diag->translate};
    bool readable = file_read(path, format->most_bytes, &file, &faults);
    enum seal_reading reading = readable ? format->read(&file, contents) : SEAL_SOUND;
    if (!readable)
        diag_error(diag, 0, 0, "%s: %s", display_bytes(path).text, faults.entries[0].cause);
    if (reading == SEAL_NEWER)
        diag_error(diag, 0, 0, N_("%s is from a newer pokeroguec, and is left as it is"),
                   display_bytes(path).text);
    diag_free(&faults);
    bytes_free(&file);
    if (!readable || reading == SEAL_NEWER)
        return KEPT_OFF_LIMITS;
    return reading == SEAL_DAMAGED ? KEPT_DAMAGED : KEPT_SOUND;
}

/* The lock has a file of its own, since the kept one is replaced. Closing releases it. Where there
 * is none to be had, a rare race is better than keeping nothing: that gives -1. */
static int take_lock(const char *path) {
    char *name = paths_numbered(path, strlen(path), ".lock", 1, "");
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    free(name);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (lock >= 0 && fcntl(lock, F_SETLKW, &whole) != 0) {
        if (errno != EINTR) {
            close(lock);
            return -1;
        }
    }
    return lock;
}

int kept_file_lock(struct kept_file *file, const char *path) {
    file->path = paths_follow(path);
    int error = paths_make_folder_for(file->path) ? 0 : errno;
    file->lock = error ? -1 : take_lock(file->path);
    return error;
}

int kept_file_set_aside(const struct kept_file *file, char **aside) {
    *aside = NULL;
    for (int number = 1; number <= PATHS_NUMBER_MAX && (!*aside || file_exists(*aside)); number++) {
        free(*aside);
        *aside = paths_numbered(file->path, strlen(file->path),
                                number == 1 ? ".damaged-1" : ".damaged", number, "");
    }
    return rename(file->path, *aside) == 0 ? 0 : errno;
}

/* Without a lock another writer may be at work, so the draft has a name of its own. */
int kept_file_write(const struct kept_file *file, const struct kept_format *format,
                    const void *contents) {
    char suffix[sizeof ".new--2147483648"] = ".new";
    if (file->lock < 0)
        snprintf(suffix, sizeof suffix, ".new-%d", (int)getpid());
    struct bytes bytes = {0};
    format->write(contents, &bytes);
    int error = bytes.length > format->most_bytes
                    ? EFBIG
                    : file_replace(file->path, suffix, &bytes, FILE_SYNCED);
    bytes_free(&bytes);
    return error;
}

void kept_file_unlock(struct kept_file *file) {
    if (file->lock >= 0)
        close(file->lock);
    free(file->path);
}

/* recovery.c - the copies that are made of a damaged or torn run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/recovery.h"

#include "store/file.h"
#include "store/paths.h"
#include "store/run_format.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RECOVERED "-recovered"

static char *recovered_name(const char *path, int number) {
    return paths_numbered(path, run_stem_length(path), RECOVERED, number, RUN_SUFFIX);
}

bool recovery_has_copy(const char *path) {
    char *copy = recovered_name(path, 1);
    bool exists = file_exists(copy);
    free(copy);
    return exists;
}

/* Gives 0 or an errno. The copy has the original's date, by which a run without a clock goes. */
static int copy_to(const char *path, int source, int64_t length) {
    int copy = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (copy < 0)
        return errno;
    int error = file_copy(source, length, copy);
    struct stat status;
    if (fstat(source, &status) == 0)
        futimens(copy, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, file_date(&status)});
    if (!error && fsync(copy) != 0 && errno != EINVAL)
        error = errno;
    close(copy);
    if (error)
        unlink(path);
    return error;
}

/* Continuing a copy may have raised the version in its header. */
static bool starts_alike(const char *path, int source, int64_t length) {
    int copy = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    bool alike = copy >= 0 && file_parts_equal(source, copy, RUN_HEADER_BYTES, length);
    if (copy >= 0)
        close(copy);
    return alike;
}

static char *torn_name(const char *path, int number) {
    return paths_numbered(path, strlen(path), ".torn", number, "");
}

static char *copy_once(const char *path, int source, int64_t length,
                       char *(*name_of)(const char *path, int number)) {
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= PATHS_NUMBER_MAX; number++) {
        char *name = name_of(path, number);
        error = starts_alike(name, source, length) ? 0 : copy_to(name, source, length);
        if (!error)
            return name;
        free(name);
    }
    errno = error;
    return NULL;
}

char *recovery_copy_sound_part(const char *path, int descriptor, int64_t length) {
    return copy_once(path, descriptor, length, recovered_name);
}

char *recovery_keep_torn(const char *path, int descriptor, int64_t length) {
    return copy_once(path, descriptor, length, torn_name);
}

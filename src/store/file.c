/* file.c - reading, replacing, copying and comparing files. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"

#include "store/paths.h"
#include "text/display.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK_BYTES = 16384, KIB = 1024 };

/* These give 0 or an errno. */
static int read_to_end(int descriptor, size_t most_bytes, struct bytes *out) {
    for (;;) {
        uint8_t chunk[CHUNK_BYTES];
        ssize_t count = read(descriptor, chunk, sizeof chunk);
        if (count == 0)
            return 0;
        if (count < 0 && errno != EINTR)
            return errno;
        if (count > 0)
            bytes_append(out, chunk, (size_t)count);
        if (out->length > most_bytes)
            return EFBIG;
    }
}

static int read_path(const char *path, size_t most_bytes, struct bytes *out) {
    /* Opening a named pipe that has no writer would block for ever; reading one may wait. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    struct stat status;
    int error;
    if (fstat(descriptor, &status) != 0)
        error = errno;
    else if (S_ISDIR(status.st_mode))
        error = EISDIR;
    else {
        if (!S_ISREG(status.st_mode))
            fcntl(descriptor, F_SETFL, 0);
        error = read_to_end(descriptor, most_bytes, out);
    }
    close(descriptor);
    return error;
}

static bool explain_read(int error, size_t most_bytes, struct bytes *out, struct diag *diag) {
    if (error == 0)
        return true;
    bytes_free(out);
    if (error == EFBIG)
        diag_error(diag, 0, 0, N_("the file is too large: the limit is %d KiB"),
                   (int)(most_bytes / KIB));
    else if (error == EISDIR)
        diag_error(diag, 0, 0, N_("this is a directory, not a file"));
    else
        diag_error(diag, 0, 0, N_("cannot read the file: %s"), display_error(error).text);
    return false;
}

bool file_read(const char *path, size_t most_bytes, struct bytes *out, struct diag *diag) {
    int error = read_path(path, most_bytes, out);
    if (error != ENOENT || !file_exists(path))
        return explain_read(error, most_bytes, out, diag);
    diag_error(diag, 0, 0, N_("this is a symbolic link to a file that does not exist"));
    return false;
}

bool file_read_input(size_t most_bytes, struct bytes *out, struct diag *diag) {
    return explain_read(read_to_end(STDIN_FILENO, most_bytes, out), most_bytes, out, diag);
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

#if HAVE_STRUCT_STAT_ST_MTIMESPEC
struct timespec file_date(const struct stat *status) {
    return status->st_mtimespec;
}
struct timespec file_status_time(const struct stat *status) {
    return status->st_ctimespec;
}
#else
struct timespec file_date(const struct stat *status) {
    return status->st_mtim;
}
struct timespec file_status_time(const struct stat *status) {
    return status->st_ctim;
}
#endif

int file_write_at(int descriptor, const uint8_t *bytes, size_t count, int64_t *offset) {
    for (size_t done = 0; done < count;) {
        ssize_t written = pwrite(descriptor, bytes + done, count - done, (off_t)*offset);
        if (written == 0 || (written < 0 && errno != EINTR))
            return written == 0 ? ENOSPC : errno;
        if (written > 0) {
            done += (size_t)written;
            *offset += written;
        }
    }
    return 0;
}

static int write_draft(const char *draft, const char *path, const struct bytes *bytes,
                       enum file_care care) {
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0)
        return errno;
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(descriptor, (old.st_mode & FILE_MODE) | S_IWUSR);
    int64_t offset = 0;
    int error = file_write_at(descriptor, bytes->data, bytes->length, &offset);
    if (!error && care == FILE_SYNCED && fsync(descriptor) != 0 && errno != EINVAL)
        error = errno;
    return close(descriptor) != 0 && !error ? errno : error;
}

int file_replace(const char *path, const char *draft_suffix, const struct bytes *bytes,
                 enum file_care care) {
    char *draft = paths_numbered(path, strlen(path), draft_suffix, 1, "");
    int error = write_draft(draft, path, bytes, care);
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (error)
        unlink(draft);
    free(draft);
    return error;
}

static ssize_t read_chunk(int descriptor, uint8_t chunk[CHUNK_BYTES], int64_t start, int64_t end) {
    return pread(descriptor, chunk, end - start < CHUNK_BYTES ? (size_t)(end - start) : CHUNK_BYTES,
                 (off_t)start);
}

int file_copy(int source, int64_t length, int target) {
    int error = 0;
    for (int64_t done = 0; done < length && !error;) {
        uint8_t chunk[CHUNK_BYTES];
        ssize_t count = read_chunk(source, chunk, done, length);
        if (count <= 0)
            return count < 0 ? errno : EIO;
        error = file_write_at(target, chunk, (size_t)count, &done);
    }
    return error;
}

bool file_parts_equal(int first, int second, int64_t start, int64_t end) {
    while (start < end) {
        uint8_t ours[CHUNK_BYTES];
        uint8_t theirs[CHUNK_BYTES];
        ssize_t count = read_chunk(first, ours, start, end);
        if (count <= 0 || read_chunk(second, theirs, start, start + count) != count ||
            memcmp(ours, theirs, (size_t)count) != 0)
            return false;
        start += count;
    }
    return true;
}

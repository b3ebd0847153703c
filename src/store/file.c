/* file.c - reading a whole file. */
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 4096, KIB = 1024 };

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

bool file_read(const char *path, size_t most_bytes, struct bytes *out, struct diag *diag) {
    int error = read_path(path, most_bytes, out);
    if (error == 0)
        return true;
    bytes_free(out);
    if (error == EFBIG)
        diag_error(diag, 0, 0, N_("the file is too large: the limit is %d KiB"),
                   (int)(most_bytes / KIB));
    else if (error == EISDIR)
        diag_error(diag, 0, 0, N_("this is a directory, not a file"));
    else if (error == ENOENT && file_exists(path))
        diag_error(diag, 0, 0, N_("this is a symbolic link to a file that does not exist"));
    else
        diag_error(diag, 0, 0, N_("cannot read the file: %s"), strerror(error));
    return false;
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

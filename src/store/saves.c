/* saves.c - the run files that the program names for itself. */
#include "store/saves.h"

#include "base/memory.h"
#include "store/appender.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/run_format.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "saves"
#define RECOVERED "-recovered"
enum { NAME_BYTES = 96, CHUNK_BYTES = 16384 };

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

static size_t stem_length(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && strcmp(suffix, RUN_SUFFIX) == 0 ? (size_t)(suffix - path) : strlen(path);
}

static char *with_ending(const char *path, const char *ending) {
    size_t size = strlen(path) + strlen(ending) + 1;
    char *result = memory_zeroed(size, 1);
    snprintf(result, size, "%.*s%s", (int)stem_length(path), path, ending);
    return result;
}

static bool has_been_recovered(const char *path) {
    char *copy = with_ending(path, RECOVERED RUN_SUFFIX);
    bool exists = file_exists(copy);
    free(copy);
    return exists;
}

static bool is_over(const char *path, off_t size) {
    uint8_t mark[RUN_HEAD_BYTES + RUN_CHECKSUM_BYTES];
    off_t offset = size - (off_t)sizeof mark;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct run_head head;
    bool over = pread(descriptor, mark, sizeof mark, offset) == (ssize_t)sizeof mark &&
                run_head_read(mark, offset, &head) && head.kind == RUN_OVER;
    close(descriptor);
    return over;
}

struct candidate {
    char *path;
    struct stat status;
};

static bool is_newer(const struct candidate *a, const struct candidate *b) {
    struct timespec first = a->status.st_mtim;
    struct timespec second = b->status.st_mtim;
    if (first.tv_sec != second.tv_sec)
        return first.tv_sec > second.tv_sec;
    return first.tv_nsec != second.tv_nsec ? first.tv_nsec > second.tv_nsec
                                           : strcmp(a->path, b->path) > 0;
}

static void consider(const char *folder, const char *name, struct candidate *best) {
    struct candidate save = {.path = paths_join(folder, name)};
    bool better = stat(save.path, &save.status) == 0 && S_ISREG(save.status.st_mode) &&
                  save.status.st_size > RUN_HEADER_BYTES &&
                  (!best->path || is_newer(&save, best)) &&
                  !is_over(save.path, save.status.st_size) && !has_been_recovered(save.path);
    free(better ? best->path : save.path);
    if (better)
        *best = save;
}

char *saves_newest_unfinished(void) {
    char *folder = paths_user_data(FOLDER);
    DIR *listing = folder ? opendir(folder) : NULL;
    struct candidate best = {0};
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (entry->d_name[0] != '.' && entry->d_name[stem_length(entry->d_name)])
            consider(folder, entry->d_name, &best);
    if (listing)
        closedir(listing);
    free(folder);
    return best.path;
}

/* Gives 0 or an errno. */
static int copy_start(const char *path, int64_t length, struct appender *copy) {
    int source = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (source < 0)
        return errno;
    int error = 0;
    while (length > 0 && !error) {
        uint8_t chunk[CHUNK_BYTES];
        ssize_t count = read(source, chunk, length < CHUNK_BYTES ? (size_t)length : CHUNK_BYTES);
        error = count > 0 ? appender_add(copy, chunk, (size_t)count) : EIO;
        length -= count;
    }
    close(source);
    return error ? error : appender_finish(copy);
}

char *saves_recover(const char *path, int64_t length) {
    char *stem = with_ending(path, RECOVERED);
    struct appender copy;
    appender_create_later(&copy, stem);
    free(stem);
    int error = copy_start(path, length, &copy);
    char *name = error ? NULL : memory_copy_text(copy.path, strlen(copy.path));
    if (error)
        appender_remove(&copy);
    appender_close(&copy);
    errno = error;
    return name;
}

/* paths.c - where the program's files are. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/paths.h"

#include "base/memory.h"
#include "store/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CONFIG_NAME PACKAGE ".cfg"

char *paths_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] == '/' ? "" : "/";
    size_t size = length + strlen(slash) + strlen(name) + 1;
    char *path = memory_zeroed(size, 1);
    snprintf(path, size, "%s%s%s", folder, slash, name);
    return path;
}

char *paths_numbered(const char *path, size_t length, const char *word, int number,
                     const char *suffix) {
    char digits[sizeof "--2147483648"] = "";
    if (number != 1)
        snprintf(digits, sizeof digits, "-%d", number);
    size_t size = length + strlen(word) + strlen(digits) + strlen(suffix) + 1;
    char *result = memory_zeroed(size, 1);
    snprintf(result, size, "%.*s%s%s%s", (int)length, path, word, digits, suffix);
    return result;
}

char *paths_unused(const char *path, size_t length, const char *word, const char *suffix) {
    for (int number = 1; number <= PATHS_NUMBER_MAX; number++) {
        char *name = paths_numbered(path, length, word, number, suffix);
        if (!file_exists(name))
            return name;
        free(name);
    }
    return NULL;
}

char *paths_follow(const char *path) {
    enum { LINKS_MAX = 40 };
    char *result = memory_copy_text(path, strlen(path));
    for (int links = 0; links < LINKS_MAX; links++) {
        char target[FILENAME_MAX] = "";
        if (readlink(result, target, sizeof target - 1) < 0)
            break;
        const char *slash = strrchr(result, '/');
        size_t folder_length = *target != '/' && slash ? (size_t)(slash + 1 - result) : 0;
        char *next = paths_numbered(result, folder_length, target, 1, "");
        free(result);
        result = next;
    }
    return result;
}

static char *under_home(const char *name) {
    const char *home = getenv("HOME");
    return home && *home ? paths_join(home, name) : NULL;
}

char *paths_expand_tilde(const char *path) {
    bool has_tilde = path[0] == '~' && (path[1] == '/' || path[1] == '\0');
    char *expanded = has_tilde ? under_home(path + strspn(path + 1, "/") + 1) : NULL;
    return expanded ? expanded : memory_copy_text(path, strlen(path));
}

/* The XDG Base Directory Specification has a relative path ignored. */
static char *under_xdg(const char *variable, const char *name) {
    const char *folder = getenv(variable);
    return folder && *folder == '/' ? paths_join(folder, name) : NULL;
}

char *paths_config(void) {
    char *xdg = under_xdg("XDG_CONFIG_HOME", CONFIG_NAME);
    char *home = under_home(".config/" CONFIG_NAME);
    bool use_home = !xdg || (home && !file_exists(xdg) && file_exists(home));
    free(use_home ? xdg : home);
    return use_home ? home : xdg;
}

char *paths_user_data(const char *name) {
    char *folder = under_xdg("XDG_DATA_HOME", PACKAGE);
    if (!folder)
        folder = under_home(".local/share/" PACKAGE);
    char *path = folder ? paths_join(folder, name) : NULL;
    free(folder);
    return path;
}

char *paths_shipped(const char *name) {
    const char *folder = getenv("POKEROGUEC_DATADIR");
    return paths_join(folder && *folder ? folder : PKGDATADIR, name);
}

/* Gives 0 or an errno. */
static int make_one_folder(const char *folder) {
    if (mkdir(folder, S_IRWXU) == 0)
        return 0;
    int error = errno;
    struct stat status;
    if (stat(folder, &status) != 0)
        return error;
    return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
}

static bool make_folders(const char *path, size_t length) {
    int error = 0;
    for (size_t end = 1; end <= length && error == 0; end++) {
        if (end < length && path[end] != '/')
            continue;
        char *folder = memory_copy_text(path, end);
        error = make_one_folder(folder);
        free(folder);
    }
    errno = error;
    return error == 0;
}

bool paths_make_folder_for(const char *file) {
    const char *slash = strrchr(file, '/');
    return !slash || make_folders(file, (size_t)(slash - file));
}

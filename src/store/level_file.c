/* level_file.c - a level from its file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/level_file.h"

#include "base/memory.h"
#include "store/file.h"
#include "syntax/word.h"

#include <stdlib.h>
#include <string.h>

static char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    bool has_suffix = dot && dot > name && word_equal(dot, LEVEL_FILE_SUFFIX);
    return memory_copy_text(name, has_suffix ? (size_t)(dot - name) : strlen(name));
}

struct level *level_file_read(const char *path, struct diag *diag) {
    struct bytes bytes = {0};
    if (!file_read(path, LEVEL_FILE_BYTES_MAX, &bytes, diag))
        return NULL;
    char *name = name_of(path);
    struct level *level = level_parse(bytes.data, bytes.length, name, diag);
    free(name);
    bytes_free(&bytes);
    return level;
}

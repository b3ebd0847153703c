/* builtin.c - the levels of the adventure's gyms and landmarks, which are compiled in. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/builtin.h"

#include <string.h>

static const struct builtin {
    const char *file, *source;
} builtins[] = {
#include "data/builtin_levels.inc"
};

static bool is_of(const struct builtin *builtin, const char *family) {
    return strstr(builtin->file, family) != NULL;
}

int builtin_count(const char *family) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(builtins); i++)
        count += is_of(&builtins[i], family);
    return count;
}

struct level *builtin_level(const char *family, int index) {
    const struct builtin *builtin = builtins;
    while (!is_of(builtin, family) || index-- > 0)
        builtin++;
    return level_restore(builtin->source, strlen(builtin->source), builtin->file);
}

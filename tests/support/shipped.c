/* shipped.c - the levels that come with the game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/shipped.h"

#include "store/paths.h"
#include "tests/support/scenario.h"

struct level_folder shipped_folder(const char *folder) {
    struct level_folder levels;
    char *path = paths_shipped(folder);
    level_folder_load(&levels, path);
    free(path);
    for (int i = 0; i < levels.count; i++)
        must(levels.list[i].faults.count == 0, "%s: %s", levels.list[i].path,
             levels.list[i].faults.entries[0].cause);
    return levels;
}

struct setup shipped_setup(int first, bool alone, uint64_t seed, bool turn_based) {
    struct setup setup = {.mode = MODE_ARCADE, .seed = seed, .turn_based = turn_based};
    struct level_folder levels = shipped_folder("levels");
    ck_assert_int_lt(first, levels.count);
    for (int i = first; i < (alone ? first + 1 : levels.count); i++) {
        setup.levels[setup.level_count++] = levels.list[i].level;
        levels.list[i].level = NULL;
    }
    level_folder_free(&levels);
    return setup;
}

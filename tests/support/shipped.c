/* shipped.c - the levels that come with the game. */
#include "tests/support/shipped.h"

#include "store/paths.h"
#include "tests/support/scenario.h"

struct shelf shipped_shelf(const char *folder) {
    struct shelf shelf;
    char *path = paths_shipped(folder);
    shelf_load(&shelf, path);
    free(path);
    for (int i = 0; i < shelf.count; i++)
        must(shelf.list[i].faults.count == 0, "%s: %s", shelf.list[i].path,
             shelf.list[i].faults.entries[0].cause);
    return shelf;
}

struct setup shipped_setup(int first, bool alone, uint64_t seed, bool turn_based) {
    struct setup setup = {.mode = MODE_ARCADE, .seed = seed, .turn_based = turn_based};
    struct shelf shelf = shipped_shelf("levels");
    ck_assert_int_lt(first, shelf.count);
    for (int i = first; i < (alone ? first + 1 : shelf.count); i++) {
        setup.levels[setup.level_count++] = shelf.list[i].level;
        shelf.list[i].level = NULL;
    }
    shelf_free(&shelf);
    return setup;
}

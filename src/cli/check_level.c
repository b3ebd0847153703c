/* check_level.c - the `check-level` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "store/level_file.h"
#include "text/display.h"
#include "text/translate.h"

#include <limits.h>

static bool check(const char *path) {
    struct diag diag = {.translate = translate};
    struct level *level = level_file_read(path, &diag);
    report_diag(path, &diag);
    diag_free(&diag);
    if (!level)
        return false;
    /* Scripts read this line, so it is not translated. */
    display_print(stdout, "%s: ok, %dx%d, dots %d, enemies %d\n", display_bytes(path).text,
                  level->place.width, level->place.height, level->dot_count, level->enemy_count);
    level_free(level);
    return true;
}

enum exit_status command_check_level(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec check-level FILE...\n"
                          "Print each level's size, dots and enemies, or its errors.\n"
                          "To learn how to write a level: man 5 pokeroguec-level\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 1, INT_MAX, usage, &status))
        return status;
    bool sound = true;
    for (int i = optind; i < argc; i++)
        sound = check(argv[i]) && sound;
    return sound ? STATUS_OK : STATUS_BAD_INPUT;
}

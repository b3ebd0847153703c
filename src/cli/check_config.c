/* check_config.c - the `check-config` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/check_sprites.h"
#include "cli/commands.h"
#include "cli/config_file.h"
#include "config/write.h"
#include "text/display.h"
#include "text/translate.h"

static enum exit_status check(const char *path, bool no_config) {
    struct preferences preferences;
    struct diag warnings = {.wants_notes = true};
    if (!config_file_load(path, no_config, &preferences, &warnings))
        return STATUS_BAD_INPUT;
    diag_free(&warnings);
    settings_write(&preferences.in_effect, stdout);
    if (*preferences.in_effect.sprites)
        check_sprites(preferences.in_effect.sprites);
    return STATUS_OK;
}

enum exit_status command_check_config(int argc, char **argv) {
    static const struct option options[] = {{"config", required_argument, NULL, 'c'},
                                            {"no-config", no_argument, NULL, 'n'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    const char *path = NULL;
    bool no_config = false;
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            display_print(stdout, "%s",
                          _("Usage: pokeroguec check-config [FILE]\n"
                            "Print the settings in effect as a config file, or the errors.\n"
                            "Without FILE, check the config that the game would read.\n\n"
                            "  --config=FILE  the same as FILE\n"
                            "  --no-config    read no file, and print the defaults\n"));
            return STATUS_OK;
        }
        if (option == ARGUMENTS_WRONG || (option == 'c' && !arguments_path("config", optarg)))
            return STATUS_BAD_INPUT;
        path = option == 'c' ? optarg : NULL;
        no_config = option == 'n';
    }
    if (!arguments_expect(argc, argv, 0, path || no_config ? 0 : 1))
        return STATUS_BAD_INPUT;
    return check(optind < argc ? argv[optind] : path, no_config);
}

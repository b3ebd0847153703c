/* default_config.c - the `default-config` command. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "config/write.h"
#include "text/display.h"
#include "text/translate.h"

enum exit_status command_default_config(int argc, char **argv) {
    static const struct option options[] = {{"help", no_argument, NULL, 'h'}, {0}};
    int option = arguments_next(argc, argv, options);
    if (option == 'h') {
        display_print(stdout, "%s",
                      _("Usage: pokeroguec default-config\n"
                        "Print a config file with every setting explained and commented out.\n"));
        return STATUS_OK;
    }
    if (option != ARGUMENTS_END || !arguments_expect(argc, argv, 0, 0))
        return STATUS_BAD_INPUT;
    settings_write_default_file(stdout);
    return STATUS_OK;
}

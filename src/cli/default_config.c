/* default_config.c - the `default-config` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "config/write.h"
#include "text/translate.h"

enum exit_status command_default_config(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec default-config\n"
                          "Print a config file with every setting explained and commented out.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;
    settings_write_default_file(stdout);
    return STATUS_OK;
}

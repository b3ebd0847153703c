/* commands.h - the subcommands. argv[0] is the command's name. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_COMMANDS_H
#define POKEROGUEC_CLI_COMMANDS_H
#include "cli/report.h"

#define COMMAND(function, name, summary) enum exit_status function(int argc, char **argv);
#include "cli/commands.def"
#undef COMMAND

#endif

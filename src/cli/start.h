/* start.h - the program without a subcommand: the game itself. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_START_H
#define POKEROGUEC_CLI_START_H
#include "cli/report.h"

enum exit_status start_game(int argc, char **argv);

#endif

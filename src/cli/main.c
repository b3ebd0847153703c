/* main.c - picks the subcommand, and sees its output safely written. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/start.h"
#include "text/display.h"
#include "text/translate.h"

#include <signal.h>
#include <string.h>

static const struct {
    const char *name;
    enum exit_status (*run)(int argc, char **argv);
} commands[] = {
#define COMMAND(function, name, summary) {(name), (function)},
#include "cli/commands.def"
#undef COMMAND
};

static enum exit_status run(int argc, char **argv) {
    if (argc < 2 || argv[1][0] == '-')
        return start_game(argc, argv);
    struct spelling spelling = {.typed = argv[1]};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
        spelling_offer(&spelling, commands[i].name);
    }
    if (spelling_is_near_miss(&spelling))
        report(_("unknown command '%s'; did you mean '%s'?"), display_bytes(argv[1]).text,
               spelling.nearest);
    else
        report(_("unknown command '%s'; --help lists the commands"), display_bytes(argv[1]).text);
    return STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    /* A file at its size limit is then a failed write like any other. */
    signal(SIGXFSZ, SIG_IGN);
    translate_init();
    return (int)report_output_failure(run(argc, argv));
}

/* main.c - picks the subcommand, and sees its output safely written. */
#include "cli/commands.h"
#include "text/translate.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static enum exit_status run(int argc, char **argv) {
#define COMMAND(function, name, summary)                                                           \
    if (argc > 1 && strcmp(argv[1], name) == 0)                                                    \
        return function(argc - 1, argv + 1);
#include "cli/commands.def"
#undef COMMAND
    report(_("unknown command '%s'; --help lists the commands"), argc > 1 ? argv[1] : "");
    return STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    translate_init();
    enum exit_status status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report(_("cannot write to standard output: %s"), strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}

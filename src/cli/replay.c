/* replay.c - the `replay` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/replay.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/interactive.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/viewer.h"

static enum exit_status watch(struct interactive *interactive, const char *path) {
    if (!interactive_read_config(interactive))
        return STATUS_BAD_INPUT;
    struct diag faults = {.translate = translate};
    struct replay *replay = replay_open(path, &faults);
    bool shown = replay && interactive_open_terminal(interactive);
    if (shown) {
        viewer_open(&interactive->ui, replay);
        interactive_run(interactive);
    }
    enum exit_status status = faults.count > 0 ? STATUS_BAD_INPUT
                              : shown          ? STATUS_OK
                                               : STATUS_FAILED;
    report_diag(path, &faults);
    replay_close(replay);
    diag_free(&faults);
    return status;
}

enum exit_status command_replay(int argc, char **argv) {
    static const struct option table[] = {
        INTERACTIVE_OPTIONS, {"help", no_argument, NULL, 'h'}, {0}};
    struct interactive_options look_and_feel = {0};
    for (int option; (option = arguments_next(argc, argv, table)) != ARGUMENTS_END;) {
        if (option == 'h') {
            display_print(
                stdout, "%s",
                _("Usage: pokeroguec replay [OPTION]... FILE\n"
                  "Watch a saved or recorded game. Its help screen lists the keys.\n"
                  "--config, --no-config, --theme and --color work as they do for play.\n"));
            return STATUS_OK;
        }
        if (!interactive_owns_option(option) ||
            !interactive_take_option(&look_and_feel, option, optarg))
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 1, 1))
        return STATUS_BAD_INPUT;
    struct interactive *interactive = interactive_new(look_and_feel);
    return interactive_finish(interactive, watch(interactive, argv[optind]));
}

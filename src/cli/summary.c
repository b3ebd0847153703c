/* summary.c - the `summary` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "play/run_story.h"
#include "store/run_reader.h"
#include "text/translate.h"

enum exit_status command_summary(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec summary FILE\n"
                          "Print a run's team, charms, route and battles as plain text.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 1, 1, usage, &status))
        return status;

    struct diag faults = {.translate = translate};
    struct article article = ARTICLE_FOR_SHELL;
    bool sound = run_story_add(&article, argv[optind], RUN_BY_PATH, &faults);
    article_print(&article, stdout);
    article_free(&article);
    report_diag(argv[optind], &faults);
    diag_free(&faults);
    return sound ? STATUS_OK : STATUS_BAD_INPUT;
}

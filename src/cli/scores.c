/* scores.c - the `scores` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "play/score_sheet.h"
#include "text/display.h"
#include "text/translate.h"

static void print_line(const struct article_line *line, void *stream) {
    display_print(stream, "%s\n", line->text);
}

enum exit_status command_scores(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec scores\nPrint the high-score tables.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;

    struct diag faults = {.translate = translate};
    bool sound = score_sheet_tell(print_line, stdout, &faults);
    report_causes(&faults);
    diag_free(&faults);
    return sound ? STATUS_OK : STATUS_BAD_INPUT;
}

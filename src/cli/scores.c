/* scores.c - the `scores` command. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "play/score_sheet.h"
#include "text/display.h"
#include "text/translate.h"

#include <stdlib.h>

enum exit_status command_scores(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec scores\nPrint the high-score tables.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;

    struct score_sheet sheet;
    struct diag faults = {.translate = translate};
    bool sound = score_sheet_load(&sheet, &faults);
    for (int i = 0; i < sheet.count; i++)
        display_print(stdout, "%s\n", sheet.lines[i].text);
    report_causes(&faults);
    diag_free(&faults);
    free(sheet.lines);
    return sound ? STATUS_OK : STATUS_BAD_INPUT;
}

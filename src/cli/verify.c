/* verify.c - the `verify` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/verify.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "text/display.h"
#include "text/translate.h"

static void show_progress(const struct run_reader *reader, void *progress) {
    progress_show(progress, reader->offset, reader->size);
}

static const char *difference_text(enum finding finding) {
    if (finding == FINDING_REFUSED)
        return _("the rules refuse it");
    return finding == FINDING_OTHER_EVENTS ? _("other things happen")
                                           : _("the game ends up in another state");
}

/* Scripts read the start of these lines, so that is not translated. */
static enum exit_status tell(const char *path, struct verification result) {
    if (result.finding != FINDING_MATCHES) {
        display_print(stdout, "%s: differs at command %lld: %s\n", display_bytes(path).text,
                      (long long)result.command, difference_text(result.finding));
        return STATUS_FAILED;
    }
    display_print(stdout, "%s: ok, commands %lld, skipped %lld\n", display_bytes(path).text,
                  (long long)result.command, (long long)result.skipped);
    if (result.skipped > 0)
        display_print(stdout, "%s\n", _("The skipped commands were played under other rules."));
    return STATUS_OK;
}

static enum exit_status verify(const char *path, struct diag *faults) {
    struct run_reader *reader = run_reader_open(path, faults);
    if (!reader)
        return STATUS_BAD_INPUT;
    struct progress progress = {0};
    struct verification result = verify_run(reader, show_progress, &progress);
    progress_show(&progress, reader->size, reader->size);
    if (result.finding == FINDING_UNSOUND)
        run_reader_explain(reader, faults);
    else if (reader->stop == RUN_TORN)
        diag_warning(faults, 0, N_("the last write was cut short, and is left out"));
    run_reader_close(reader);
    return result.finding == FINDING_UNSOUND ? STATUS_BAD_INPUT : tell(path, result);
}

enum exit_status command_verify(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec verify FILE\n"
                          "Run a recorded game again, and name the first command that differs.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 1, 1, usage, &status))
        return status;
    struct diag faults = {.translate = translate};
    status = verify(argv[optind], &faults);
    report_diag(argv[optind], &faults);
    diag_free(&faults);
    return status;
}

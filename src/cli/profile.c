/* profile.c - the `profile` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "play/profile_text.h"
#include "text/translate.h"

/* Scripts read these, so they are not translated. */
static void print_counts(const struct profile *profile) {
    printf("runs: %d\n", profile_count_ended_runs(profile));
    printf("wins: %d\n", profile_count_runs(profile, RESULT_WON));
    printf("rank: %d\n", profile_rank(profile));
    printf("species: %d\n", profile_count_species(profile, LIFETIME_CAUGHT));
    printf("starters: %d\n", profile_count_starters(profile));
    printf("achievements: %d\n\n", profile_count_achievements(profile));
}

enum exit_status command_profile(int argc, char **argv) {
    const char *usage = _("Usage: pokeroguec profile\nPrint what your runs have earned.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;

    struct diag faults = {.translate = translate};
    struct profile profile;
    profile_load(&profile, &faults);
    print_counts(&profile);
    struct article article = ARTICLE_FOR_SHELL;
    profile_text_add_all(&article, &profile, launch_daily_seed(time(NULL)));
    article_print(&article, stdout);
    article_free(&article);
    profile_free(&profile);
    status = faults.error_count > 0 ? STATUS_BAD_INPUT : STATUS_OK;
    report_causes(&faults);
    diag_free(&faults);
    return status;
}

/* saves.c - the `saves` and `history` commands. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/saves.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "play/history.h"
#include "store/clock.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"
#include "text/variant_text.h"

#include <inttypes.h>

static void print_time(int64_t ms) {
    char text[sizeof "2000-01-01T00:00:00Z"];
    time_t when = (time_t)(ms / MS_PER_SECOND);
    struct tm parts;
    if (gmtime_r(&when, &parts) && strftime(text, sizeof text, "%FT%TZ", &parts))
        fputs(text, stdout);
}

static void print_progress(const struct score_summary *progress) {
    printf("\t%d\t", progress->badges);
    for (int i = 0; i < PARTY_MAX && progress->team[i].species != SPECIES_NONE; i++)
        display_print(stdout, "%s%s %d", i > 0 ? ", " : "",
                      dex_name_in("en", DEX_SPECIES, progress->team[i].species),
                      progress->team[i].level);
}

/* Scripts read these rows, so none of them is translated. */
static void print_save(const struct save *save) {
    static const char *const states[SAVE_STATES] = {"unfinished", "champion", "over", "damaged",
                                                    "newer"};
    const struct run_summary *run = &save->run;
    display_print(stdout, "%s\t", display_bytes(save->path).text);
    if (run->has_game)
        printf("%" PRIu64, run->seed);
    printf("\t%s\t", states[run->state]);
    print_time(save->played_at_ms);
    if (run_summary_is_adventure(run)) {
        printf("\t%s", difficulty_words[run->difficulty]);
        print_progress(&run->progress);
    } else {
        fputs("\t\t\t", stdout);
    }
    putchar('\n');
}

static void print_finished_run(const struct save *save) {
    const struct run_summary *run = &save->run;
    display_print(stdout, "%s\t", display_bytes(save->path).text);
    print_time(save->played_at_ms);
    printf("\t%" PRIu64 "\t%s\t%d\t%s\t%d", run->seed, difficulty_words[run->difficulty],
           run->variant.rank, run->result == RESULT_WON ? "won" : "lost", run->points);
    printf("\t%s\t%s\t%d\t%d\t%d", variant_challenge_words(&run->variant).text,
           variant_starter_words(&run->variant).text, run->daily, run->custom, run->assisted);
    print_progress(&run->progress);
    putchar('\n');
}

static enum exit_status print_table(bool (*list)(struct saves *out, struct diag *diag),
                                    const char *header,
                                    void (*print_row)(const struct save *save)) {
    struct saves saves;
    struct diag faults = {.translate = translate};
    bool listed = list(&saves, &faults);
    if (listed)
        puts(header);
    for (int i = 0; i < saves.count; i++)
        print_row(&saves.list[i]);
    report_causes(&faults);
    diag_free(&faults);
    saves_free(&saves);
    return listed ? STATUS_OK : STATUS_FAILED;
}

enum exit_status command_saves(int argc, char **argv) {
    const char *usage =
        _("Usage: pokeroguec saves\n"
          "Print one tab-separated line for each saved run, the last played first.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;
    return print_table(saves_list, "file\tseed\tstate\tplayed\tdifficulty\tbadges\tparty",
                       print_save);
}

enum exit_status command_history(int argc, char **argv) {
    const char *usage =
        _("Usage: pokeroguec history\n"
          "Print one tab-separated line for each finished run, the last played first.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;
    return print_table(history_list,
                       "file\tdate\tseed\tdifficulty\trank\tresult\tscore\tchallenges\tstarters"
                       "\tdaily\tcustom\tassisted\tbadges\tparty",
                       print_finished_run);
}

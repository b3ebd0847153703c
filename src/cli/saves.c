/* saves.c - the `saves` command. */
#include "store/saves.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "play/launch.h"
#include "store/clock.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"

#include <inttypes.h>

static void print_time(int64_t ms) {
    char text[sizeof "2000-01-01T00:00:00Z"];
    time_t when = (time_t)(ms / MS_PER_SECOND);
    struct tm parts;
    if (gmtime_r(&when, &parts) && strftime(text, sizeof text, "%FT%TZ", &parts))
        fputs(text, stdout);
}

static void print_progress(const struct run_summary *run) {
    const struct score_summary *progress = &run->progress;
    printf("\t%s\t%d\t", difficulty_words[run->difficulty], progress->badges);
    for (int i = 0; i < PARTY_MAX && progress->team[i].species != SPECIES_NONE; i++)
        display_print(stdout, "%s%s %d", i > 0 ? ", " : "",
                      dex_name_in("en", DEX_SPECIES, progress->team[i].species),
                      progress->team[i].level);
}

/* Scripts read this, so none of it is translated. */
static void print_row(const struct save *save) {
    static const char *const states[SAVE_STATES] = {"unfinished", "champion", "over", "damaged",
                                                    "newer"};
    const struct run_summary *run = &save->run;
    display_print(stdout, "%s\t", display_bytes(save->path).text);
    if (run->has_game)
        printf("%" PRIu64, run->seed);
    printf("\t%s\t", states[run->state]);
    print_time(save->played_at_ms);
    if (run_summary_is_adventure(run))
        print_progress(run);
    else
        fputs("\t\t\t", stdout);
    putchar('\n');
}

enum exit_status command_saves(int argc, char **argv) {
    const char *usage =
        _("Usage: pokeroguec saves\n"
          "Print one tab-separated line for each saved run, the last played first.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 0, 0, usage, &status))
        return status;

    struct saves saves;
    struct diag faults = {.translate = translate};
    bool listed = saves_list(&saves, &faults);
    if (listed)
        puts("file\tseed\tstate\tplayed\tdifficulty\tbadges\tparty");
    for (int i = 0; i < saves.count; i++)
        print_row(&saves.list[i]);
    report_causes(&faults);
    diag_free(&faults);
    saves_free(&saves);
    return listed ? STATUS_OK : STATUS_FAILED;
}

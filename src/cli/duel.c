/* duel.c - the `duel` command. */
#include "battle/duel.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/creature_spec.h"
#include "text/display.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_BATTLES = 1000, BATTLES_MAX = 1000000000, BATTLES_PER_REPORT = 1024 };

static void print_help(void) {
    display_print(stdout, "%s\n%s",
                  _("Usage: pokeroguec duel FIRST SECOND [--battles=K] [--seed=N]\n"
                    "Play battles in which both sides choose at random, and count the results.\n"
                    "Each side is a creature, or 'random' for a fresh team of six each time.\n\n"
                    "  --battles=K  how many; 1000 by default\n"
                    "  --seed=N     the same seed gives the same results; 0 by default\n"),
                  spec_creature_help());
}

/* *side is `creature`, or NULL for a random team. */
static bool read_side(const char *text, struct creature *creature, const struct creature **side) {
    *side = strcmp(text, "random") == 0 ? NULL : creature;
    int stage = 0;
    if (*side && !spec_read_creature(text, creature, &stage))
        return false;
    if (stage != 0)
        report(_("stage applies only to the damage command"));
    return stage == 0;
}

static void print_tally(const struct duel_tally *tally) {
    int64_t thousandths = (tally->turns * 1000 + tally->battles / 2) / tally->battles;
    printf("battles: %" PRId64 "\n", tally->battles);
    printf("first_wins: %" PRId64 "\n", tally->first_wins);
    printf("draws: %" PRId64 "\n", tally->draws);
    printf("mean_turns: %" PRId64 ".%03d\n", thousandths / 1000, (int)(thousandths % 1000));
}

enum exit_status command_duel(int argc, char **argv) {
    static const struct option options[] = {{"battles", required_argument, NULL, 'b'},
                                            {"seed", required_argument, NULL, 's'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    int battles = DEFAULT_BATTLES;
    uint64_t seed = 0;
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        bool sound = option == 'b' ? arguments_int("--battles", optarg, 1, BATTLES_MAX, &battles)
                                   : option == 's' && arguments_seed(optarg, &seed);
        if (!sound)
            return STATUS_BAD_INPUT;
    }
    struct creature creatures[SIDE_COUNT];
    const struct creature *sides[SIDE_COUNT];
    if (!arguments_expect(argc, argv, 2, 2) || !read_side(argv[optind], &creatures[0], &sides[0]) ||
        !read_side(argv[optind + 1], &creatures[1], &sides[1]))
        return STATUS_BAD_INPUT;

    struct rng rng = rng_stream(seed, RNG_BATTLES, 0, 0);
    struct duel_tally tally = {0};
    struct progress progress = {0};
    do {
        if (tally.battles % BATTLES_PER_REPORT == 0)
            report_progress(&progress, tally.battles, battles);
        duel_play(sides[0], sides[1], &rng, &tally);
    } while (tally.battles < battles);
    report_progress(&progress, battles, battles);
    print_tally(&tally);
    return STATUS_OK;
}

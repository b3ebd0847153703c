/* duel.c - the `duel` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/duel.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/creature_spec.h"
#include "cli/progress.h"
#include "cli/team_argument.h"
#include "text/display.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_BATTLES = 1000, BATTLES_MAX = 1000000000, QUICK_BATTLES_PER_REPORT = 1024 };

static void print_help(void) {
    display_print(stdout, "%s\n%s\n%s",
                  _("Usage: pokeroguec duel FIRST SECOND [OPTION]...\n"
                    "Let two sides battle each other many times, and count the results.\n"
                    "Each side is a TEAM or one creature; 'random' is a fresh six each time.\n\n"
                    "  --battles=K   how many; 1000 by default\n"
                    "  --seed=N      the same seed gives the same results; 0 by default\n"
                    "  --skills=A,B  how each side plays: random (the default), wild, trainer,\n"
                    "                leader or champion\n"
                    "  --mirror      give both sides the same random team\n"),
                  team_argument_help(), spec_creature_help());
}

static bool read_skills(char *text, enum skill skills[SIDE_COUNT]) {
    char *comma = strchr(text, ',');
    if (!comma || strchr(comma + 1, ',')) {
        report(
            _("--skills must be two skills with a comma between, such as leader,trainer, not '%s'"),
            display_bytes(text).text);
        return false;
    }
    *comma = '\0';
    const char *names[SIDE_COUNT] = {text, comma + 1};
    for (int side = 0; side < SIDE_COUNT; side++) {
        int skill;
        if (!arguments_word("--skills", names[side], skill_names, SKILL_COUNT, &skill))
            return false;
        skills[side] = (enum skill)skill;
    }
    return true;
}

static bool read_creature(const char *text, struct creature *creature) {
    int stage = 0;
    if (!spec_read_creature(text, creature, &stage))
        return false;
    if (stage != 0)
        report(_("stage applies only to the damage command"));
    return stage == 0;
}

/* `party` points into `members`, and stays empty for a random team. */
static bool read_side(const char *text, struct creature members[PARTY_MAX],
                      struct party_view *party) {
    if (strcmp(text, "random") == 0)
        return true;
    if (!team_argument_is_team(text)) {
        *party = (struct party_view){members, 1};
        return read_creature(text, members);
    }
    struct team_sheet sheet;
    if (!team_argument_read(text, NULL, &sheet))
        return false;
    *party = team_sheet_party(&sheet, members);
    return true;
}

/* The same text is read once, since standard input cannot be read twice. */
static bool read_sides(char **texts, struct creature members[SIDE_COUNT][PARTY_MAX],
                       struct party_view parties[SIDE_COUNT]) {
    bool sound = read_side(texts[0], members[0], &parties[0]);
    if (strcmp(texts[0], texts[1]) != 0)
        return read_side(texts[1], members[1], &parties[1]) && sound;
    parties[1] = parties[0];
    return sound;
}

/* Half the width of the 95% interval of the first side's share of wins, rounded up. Two more wins
 * and two more losses keep it true of a lopsided tally (Agresti and Coull, 1998). */
static int margin_ten_thousandths(const struct duel_tally *tally) {
    double battles = (double)tally->battles + 4;
    double share = ((double)tally->first_wins + 2) / battles;
    return int_sqrt((int)(19600.0 * 19600.0 * share * (1 - share) / battles)) + 1;
}

static void print_tally(const struct duel_tally *tally) {
    int64_t thousandths = (tally->turns * 1000 + tally->battles / 2) / tally->battles;
    printf("battles: %" PRId64 "\n", tally->battles);
    printf("first_wins: %" PRId64 "\n", tally->first_wins);
    printf("draws: %" PRId64 "\n", tally->draws);
    printf("mean_turns: %" PRId64 ".%03d\n", thousandths / 1000, (int)(thousandths % 1000));
    printf("margin: 0.%04d\n", margin_ten_thousandths(tally));
}

static void play_all(const struct duel *duel, int battles, uint64_t seed) {
    /* Reading the clock costs more than a little of a battle of random choices. */
    bool quick = duel->skills[0] == SKILL_RANDOM && duel->skills[1] == SKILL_RANDOM;
    struct rng rng = rng_stream(seed, RNG_BATTLES, 0, 0);
    struct duel_tally tally = {0};
    struct progress progress = {0};
    do {
        if (!quick || tally.battles % QUICK_BATTLES_PER_REPORT == 0)
            progress_show(&progress, tally.battles, battles);
        duel_play(duel, &rng, &tally);
    } while (tally.battles < battles);
    progress_show(&progress, battles, battles);
    print_tally(&tally);
}

enum exit_status command_duel(int argc, char **argv) {
    static const struct option options[] = {
        {"battles", required_argument, NULL, 'b'}, {"seed", required_argument, NULL, 's'},
        {"skills", required_argument, NULL, 'k'},  {"mirror", no_argument, NULL, 'm'},
        {"help", no_argument, NULL, 'h'},          {0}};
    struct duel duel = {0};
    int battles = DEFAULT_BATTLES;
    uint64_t seed = 0;
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        duel.mirror |= option == 'm';
        bool sound =
            option == 'm' || (option == 'k' && read_skills(optarg, duel.skills)) ||
            (option == 'b' && arguments_int("--battles", optarg, 1, BATTLES_MAX, &battles)) ||
            (option == 's' && arguments_seed(optarg, &seed));
        if (!sound)
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 2, 2))
        return STATUS_BAD_INPUT;
    struct creature members[SIDE_COUNT][PARTY_MAX];
    if (!read_sides(argv + optind, members, duel.parties))
        return STATUS_BAD_INPUT;
    if (duel.mirror && duel.parties[0].count + duel.parties[1].count > 0) {
        report(_("--mirror needs 'random' for both sides"));
        return STATUS_BAD_INPUT;
    }
    play_all(&duel, battles, seed);
    return STATUS_OK;
}

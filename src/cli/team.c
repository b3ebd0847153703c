/* team.c - the `team` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/hidden_power.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/team_argument.h"
#include "play/launch.h"
#include "syntax/word.h"
#include "team/code.h"
#include "team/names.h"
#include "team/text_writer.h"
#include "text/display.h"
#include "text/translate.h"

#include <stdlib.h>
#include <unistd.h>

static void print_help(void) {
    display_print(stdout, "%s\n%s",
                  _("Usage: pokeroguec team TEAM [OPTION]...\n"
                    "Check a team, and print it as Showdown's text.\n\n"
                    "  --code        print it as one word to pass on\n"
                    "  --tsv         print a table, with each creature's stats\n"
                    "  --seed=N      the same seed gives the same random team\n"),
                  team_argument_help());
}

/* A file of it is UTF-8 in any locale, as Showdown wants. */
static void print_text(const struct team_sheet *sheet) {
    char *text = team_text_write(sheet);
    if (isatty(STDOUT_FILENO))
        display_put(stdout, text);
    else
        fputs(text, stdout);
    free(text);
}

static void print_code(const struct team_sheet *sheet) { puts(team_code_write(sheet).text); }

/* A name's letters and digits, in lower case. */
static void print_id(const char *before, const char *name) {
    fputs(before, stdout);
    for (; *name; name++)
        if (word_is_letter(*name) || word_is_digit(*name))
            putchar(word_lower(*name));
}

static void print_row(int slot, const struct creature *creature) {
    printf("%d", slot);
    print_id("\t", team_species_name(creature));
    printf("\t%d", creature->level);
    print_id("\t", creature->item ? team_name(DEX_ITEM, creature->item) : "none");
    print_id("\t", creature->ability ? team_name(DEX_ABILITY, creature->ability) : "none");
    print_id("\t", team_name(DEX_NATURE, creature->nature));
    for (int stat = 0; stat < STAT_COUNT; stat++)
        printf("%c%d", stat == 0 ? '\t' : ',', creature->stats[stat]);
    print_id("\t", creature->moves[0] ? team_name(DEX_MOVE, creature->moves[0]) : "none");
    for (int i = 1; i < MOVE_SLOTS && creature->moves[i]; i++)
        print_id(",", team_name(DEX_MOVE, creature->moves[i]));
    bool has_it = creature_knows(creature, MOVE_HIDDEN_POWER);
    print_id("\t", has_it ? team_name(DEX_TYPE, hidden_power_type(creature)) : "none");
    putchar('\n');
}

static void print_table(const struct team_sheet *sheet) {
    puts("slot\tspecies\tlevel\titem\tability\tnature\tstats\tmoves\thidden_power");
    for (int i = 0; i < sheet->count; i++)
        print_row(i + 1, &sheet->entries[i].creature);
}

enum exit_status command_team(int argc, char **argv) {
    static const struct option options[] = {{"code", no_argument, NULL, 'c'},
                                            {"tsv", no_argument, NULL, 't'},
                                            {"seed", required_argument, NULL, 's'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    bool as_code = false, as_table = false;
    uint64_t seed = launch_random_seed();
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        as_code |= option == 'c';
        as_table |= option == 't';
        if (option == ARGUMENTS_WRONG || (option == 's' && !arguments_seed(optarg, &seed)))
            return STATUS_BAD_INPUT;
    }
    if (as_code && as_table) {
        report(_("give only one of --code and --tsv"));
        return STATUS_BAD_INPUT;
    }
    struct rng rng = rng_stream(seed, RNG_TRAINERS, 0, 0);
    struct team_sheet sheet;
    if (!arguments_expect(argc, argv, 1, 1) || !team_argument_read(argv[optind], &rng, &sheet))
        return STATUS_BAD_INPUT;
    (as_code ? print_code : as_table ? print_table : print_text)(&sheet);
    return STATUS_OK;
}

/* simulate.c - the `simulate` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/progress.h"
#include "cli/run_tally.h"
#include "play/play.h"
#include "text/display.h"
#include "text/translate.h"

#include <inttypes.h>

enum {
    RUNS_MAX = 1000000000,
    /* The bot is stuck after this long without a new best score or level: ten minutes of real
     * time, and far more turns than any map needs. */
    STUCK_COMMANDS = 10 * 60 * FIELD_TICKS_PER_SECOND,
    /* A script can hand out points for ever. */
    COMMANDS_MAX = 30 * STUCK_COMMANDS,
};

struct simulation {
    struct game_options game;
    int runs;
    int skill; /* enum bot_skill */
};

static void print_help(void) {
    display_print(stdout, "%s",
                  _("Usage: pokeroguec simulate --mode=MODE [OPTION]...\n"
                    "Let the bot play, and print one tab-separated line for each game.\n\n"
                    "  --mode=MODE      classic, arcade or adventure\n"
                    "  --seed=N         the first seed; otherwise random\n"
                    "  --runs=K         play K games, on seeds N to N+K-1\n"
                    "  --numtrainers=N  0 to 200 trainers on a map\n"
                    "  --difficulty=D   casual, rogue or nuzlocke, for an adventure\n"
                    "  --skill=S        how it plays an adventure: bot, blunt, masher, careless,\n"
                    "                   rusher or hoarder\n"
                    "  --daily          today's adventure\n"
                    "  --level=FILE     play that level\n"
                    "  --record=FILE    keep a replay of the one game there\n"));
    game_options_print_help();
}

static bool play_command(struct play *play, struct run_tally *tally) {
    enum phase phase = play->game.phase;
    struct command command = play_ask_bot(play);
    if (play_apply(play, command) != REFUSAL_NONE)
        return false;
    run_tally_add(tally, phase, command, &play->game, &play->events);
    return true;
}

static bool goes_on(const struct game *game) {
    return variant_has(&game->setup.variant, CHALLENGE_ENDLESS)
               ? !game_is_over(game)
               : game_result(game) == RESULT_UNDECIDED;
}

static const char *play_out(struct play *play, struct run_tally *tally) {
    int best = game_score(&play->game);
    int level = 0;
    for (int idle = 0; goes_on(&play->game); idle++) {
        if (idle > STUCK_COMMANDS || play->command_count > COMMANDS_MAX ||
            !play_command(play, tally))
            return "stuck";
        if (game_score(&play->game) > best || play->game.level_index > level) {
            best = game_score(&play->game);
            level = play->game.level_index;
            idle = 0;
        }
    }
    return game_result(&play->game) == RESULT_WON ? "won" : "lost";
}

static void print_header(const struct game *game) {
    printf("seed\tresult\tscore\tcommands");
    if (game_has_party(game))
        run_tally_print_header();
    putchar('\n');
}

static void print_row(const struct play *play, const char *result, const struct run_tally *tally) {
    const struct game *game = &play->game;
    printf("%" PRIu64 "\t%s\t%d\t%" PRId64, game->setup.seed, result, game_score(game),
           play->command_count);
    if (game_has_party(game))
        run_tally_print(tally, &game->adventure);
    putchar('\n');
}

static bool end_game(struct play *play) {
    struct diag store_errors = {.translate = translate};
    bool saved = play_close_files(play, &store_errors);
    play_end(play);
    report_causes(&store_errors);
    diag_free(&store_errors);
    return saved;
}

static enum exit_status simulate(struct launch_plan launch, int runs, enum bot_skill skill) {
    struct progress progress = {0};
    for (int run = 0; run < runs && !ferror(stdout); run++, launch.seed++) {
        struct launch_error error = {0};
        struct play *play = play_start(&launch, NULL, &error);
        if (!play)
            return game_options_fail(&error);
        if (run == 0)
            print_header(&play->game);
        play->bot.skill = skill;
        struct run_tally tally = {0};
        print_row(play, play_out(play, &tally), &tally);
        if (!end_game(play))
            return STATUS_FAILED;
        progress_show(&progress, run + 1, runs);
    }
    return STATUS_OK;
}

static bool take_option(struct simulation *simulation, int option, const char *value) {
    switch (option) {
    case 'k':
        return arguments_int("--runs", value, 1, RUNS_MAX, &simulation->runs);
    case 'S':
        return arguments_word("--skill", value, bot_skill_names, BOT_SKILL_COUNT,
                              &simulation->skill);
    default:
        return game_options_take(&simulation->game, option, value);
    }
}

/* Reports options that cannot go together. */
static bool settle(struct simulation *simulation) {
    struct launch_plan *launch = &simulation->game.launch;
    if (!game_options_settle(&simulation->game, START_MENU))
        return false;
    launch->seed = launch->seeded ? launch->seed : launch_random_seed();
    launch->seeded = true;
    if (simulation->game.mode == START_MENU)
        report(_("simulate needs a --mode for the bot to play; see 'pokeroguec simulate --help'"));
    else if (simulation->skill != BOT_BEST && launch->mode != MODE_ADVENTURE)
        report(_("%s goes only with --mode=adventure"), "--skill");
    else if (launch->record_path && simulation->runs > 1)
        report(_("--record keeps one game, so it cannot go with --runs"));
    else if (launch->seed > UINT64_MAX - (uint64_t)(simulation->runs - 1))
        report(_("--runs goes past the last seed, 18446744073709551615"));
    else
        return true;
    return false;
}

enum exit_status command_simulate(int argc, char **argv) {
    static const struct option table[] = {GAME_OPTIONS,
                                          {"runs", required_argument, NULL, 'k'},
                                          {"skill", required_argument, NULL, 'S'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    struct simulation simulation = {.game = game_options_default(), .runs = 1};
    for (int option; (option = arguments_next(argc, argv, table)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (!take_option(&simulation, option, optarg))
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 0, 0) || !settle(&simulation))
        return STATUS_BAD_INPUT;
    return simulate(simulation.game.launch, simulation.runs, (enum bot_skill)simulation.skill);
}

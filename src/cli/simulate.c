/* simulate.c - the `simulate` command. */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/game_options.h"
#include "game/adventure/adventure.h"
#include "play/play.h"
#include "text/dex_names.h"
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

static void print_help(void) {
    display_print(stdout, "%s",
                  _("Usage: pokeroguec simulate --mode=MODE [OPTION]...\n"
                    "Let the bot play, and print one tab-separated line for each game.\n\n"
                    "  --mode=MODE      classic, arcade or adventure\n"
                    "  --seed=N         the first seed; otherwise random\n"
                    "  --runs=K         play K games, on seeds N to N+K-1\n"
                    "  --numtrainers=N  0 to 200 trainers on a map\n"
                    "  --difficulty=D   casual, rogue or nuzlocke, for an adventure\n"
                    "  --level=FILE     play that level\n"
                    "  --record=FILE    keep a replay of the one game there\n"));
}

static const char *play_out(struct play *play) {
    int best = game_score(&play->game);
    int level = 0;
    for (int idle = 0; game_result(&play->game) == RESULT_UNDECIDED; idle++) {
        if (idle > STUCK_COMMANDS || play->command_count > COMMANDS_MAX ||
            play_apply(play, play_ask_bot(play)) != REFUSAL_NONE)
            return "stuck";
        if (game_score(&play->game) > best || play->game.level_index > level) {
            best = game_score(&play->game);
            level = play->game.level_index;
            idle = 0;
        }
    }
    return game_result(&play->game) == RESULT_WON ? "won" : "lost";
}

static void print_row(const struct play *play, const char *result) {
    const struct game *game = &play->game;
    const struct adventure *adventure = &game->adventure;
    printf("%" PRIu64 "\t%s\t%d\t%" PRId64, game->setup.seed, result, game_score(game),
           play->command_count);
    if (game_has_party(game))
        printf("\t%d\t%d\t%d\t%s", adventure->battles, adventure_badge_count(adventure),
               adventure->catches,
               dex_name_in("en", DEX_SPECIES, adventure->starters[adventure->starter]));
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

static enum exit_status simulate(struct launch_plan launch, int runs) {
    struct progress progress = {0};
    for (int run = 0; run < runs && !ferror(stdout); run++, launch.seed++) {
        struct launch_error error = {0};
        struct play *play = play_start(&launch, NULL, &error);
        if (!play)
            return game_options_fail(&error);
        if (run == 0)
            printf("seed\tresult\tscore\tcommands%s\n",
                   game_has_party(&play->game) ? "\tbattles\tbadges\tcaught\tstarter" : "");
        print_row(play, play_out(play));
        if (!end_game(play))
            return STATUS_FAILED;
        report_progress(&progress, run + 1, runs);
    }
    return STATUS_OK;
}

enum exit_status command_simulate(int argc, char **argv) {
    static const struct option table[] = {GAME_OPTIONS,
                                          {"runs", required_argument, NULL, 'k'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    struct game_options options = game_options_default();
    int runs = 1;
    for (int option; (option = arguments_next(argc, argv, table)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (option == 'k' ? !arguments_int("--runs", optarg, 1, RUNS_MAX, &runs)
                          : !game_options_take(&options, option, optarg))
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 0, 0) || !game_options_settle(&options, START_MENU))
        return STATUS_BAD_INPUT;
    if (options.mode == START_MENU) {
        report(_("simulate needs a --mode for the bot to play; see 'pokeroguec simulate --help'"));
        return STATUS_BAD_INPUT;
    }

    struct launch_plan *launch = &options.launch;
    if (launch->record_path && runs > 1) {
        report(_("--record keeps one game, so it cannot go with --runs"));
        return STATUS_BAD_INPUT;
    }
    launch->seed = launch->seeded ? launch->seed : launch_random_seed();
    launch->seeded = true;
    if (launch->seed > UINT64_MAX - (uint64_t)(runs - 1)) {
        report(_("--runs goes past the last seed, 18446744073709551615"));
        return STATUS_BAD_INPUT;
    }
    return simulate(*launch, runs);
}

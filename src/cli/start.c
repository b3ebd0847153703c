/* start.c - the program without a subcommand: the game itself. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/start.h"

#include "cli/arguments.h"
#include "cli/game_options.h"
#include "cli/interactive.h"
#include "play/resume.h"
#include "store/saves.h"
#include "text/display.h"
#include "text/translate.h"

#include <string.h>

struct continuing {
    bool wanted;
    const char *path;        /* NULL for the last save that can go on */
    bool describes_new_game; /* some other option does */
};

static void print_help(void) {
    display_print(stdout, "%s",
                  _("Usage: pokeroguec [OPTION]...\n"
                    "  or:  pokeroguec COMMAND [ARGUMENT]...\n"
                    "Play a creature-catching roguelike in the terminal.\n"));
    display_print(stdout, "\n%s",
                  _("Options:\n"
                    "  --mode=MODE      start adventure, classic or arcade at once; menu is the\n"
                    "                   title menu\n"
                    "  --seed=N         0 to 18446744073709551615; otherwise random\n"
                    "  --numtrainers=N  0 to 200 trainers on a map; 4 in adventure, 10 in classic\n"
                    "  --difficulty=D   casual (the default), rogue or nuzlocke, for an adventure\n"
                    "  --daily          today's adventure: the seed comes from the UTC date\n"
                    "  --level=FILE     play that arcade level\n"
                    "  --continue[=FILE]\n"
                    "                   resume the last adventure that can go on, or that game\n"
                    "  --record=FILE    keep a replay of the game there\n"
                    "  --config=FILE    read FILE instead of ~/.config/pokeroguec.cfg\n"
                    "  --no-config      read no config file\n"
                    "  --theme=NAME     auto, dark, light, colorblind, mono, catppuccin, dracula,\n"
                    "                   gruvbox, gruvbox_light, nord or solarized\n"
                    "  --color=WHEN     auto, always or never\n"
                    "  --help           print this help and exit\n"
                    "  --version        print the version and exit\n"));
    game_options_print_help();
    display_print(stdout, "\n%s\n", _("Commands, each with its own --help:"));
#define COMMAND(function, name, summary) display_print(stdout, "  %-15s  %s\n", name, _(summary));
#include "cli/commands.def"
#undef COMMAND
    display_print(stdout, "\n%s\n", _("The manual is pokeroguec(6)."));
    if (*BUG_ADDRESS) {
        /* TRANSLATORS: %s is an e-mail address or a URL. */
        display_print(stdout, _("Report bugs to <%s>.\n"), BUG_ADDRESS);
    }
}

static enum exit_status resume_game(struct ui *ui, const char *path) {
    struct launch_error error = {0};
    ui->session.play = resume_run(path, &ui->session.store_errors, &error);
    return ui->session.play ? STATUS_OK : game_options_fail(&error);
}

/* When one is `required` and none can go on, a blocked save is tried: that says why. */
static enum exit_status resume_newest(struct ui *ui, bool required) {
    struct saves saves;
    bool listed = saves_list(&saves, &ui->session.store_errors);
    const struct save *save = saves_to_continue(&saves);
    if (!required && save && save->run.mode == MODE_VERSUS)
        save = NULL;
    if (save || !required)
        saves_note_passed_over(&saves, &ui->session.store_errors);
    for (int i = 0; required && !save && i < saves.count; i++)
        if (save_is_blocked(&saves.list[i]))
            save = &saves.list[i];

    enum exit_status status = required ? STATUS_BAD_INPUT : STATUS_OK;
    if (save)
        status = resume_game(ui, save->path);
    else if (required && listed)
        report(_("there is no unfinished adventure to continue"));
    saves_free(&saves);
    return status;
}

/* Leaves no game in play for the title menu. A config that asks for adventure means the one that
 * is under way, unless an option describes another. */
static enum exit_status prepare_game(struct interactive *interactive, struct game_options *options,
                                     bool may_resume) {
    const struct settings *settings = interactive->ui.settings;
    if (!game_options_settle(options, settings->mode))
        return STATUS_BAD_INPUT;

    struct ui *ui = &interactive->ui;
    ui->launch = options->launch;
    if (options->of_adventure)
        launch_mark_custom(&ui->launch);
    ui->launch.turn_based = settings_want_turns(settings);
    if (ui->launch.trainer_count == LAUNCH_DEFAULT && !ui->launch.daily &&
        settings->numtrainers != SETTINGS_UNSET)
        ui->launch.trainer_count = settings->numtrainers;
    if (!options->has_difficulty && !ui->launch.daily)
        ui->launch.difficulty = settings->difficulty;
    ui->recalls_difficulty =
        !options->has_difficulty && settings->lines[SETTING_DIFFICULTY] == LINE_NOT_GIVEN;
    ui->from_title = options->mode == START_MENU;
    if (may_resume && options->mode == START_ADVENTURE) {
        enum exit_status status = resume_newest(ui, false);
        if (ui->session.play || status != STATUS_OK)
            return status;
    }
    if (!ui->from_title) {
        struct launch_error error = {0};
        ui->session.play = play_start(&ui->launch, &ui->session.store_errors, &error);
        if (!ui->session.play)
            return game_options_fail(&error);
    }
    return STATUS_OK;
}

/* Every file is read before the terminal is touched, so that its errors stay in view. */
static enum exit_status play(struct interactive *interactive, struct game_options *options,
                             struct continuing continuing) {
    if (!interactive_read_config(interactive))
        return STATUS_BAD_INPUT;
    struct ui *ui = &interactive->ui;
    enum exit_status status;
    if (continuing.wanted)
        status = continuing.path ? resume_game(ui, continuing.path) : resume_newest(ui, true);
    else
        status = prepare_game(interactive, options, !continuing.describes_new_game);
    return status == STATUS_OK ? interactive_play(interactive) : status;
}

static bool is_a_late_command(const char *word) {
    bool is_command = false;
#define COMMAND(function, name, summary) is_command |= strcmp(word, name) == 0;
#include "cli/commands.def"
#undef COMMAND
    if (is_command)
        report(_("the command '%s' must come before its options"), word);
    return is_command;
}

static bool can_continue(struct continuing continuing) {
    if (continuing.wanted && continuing.describes_new_game) {
        report(_("--continue cannot go with the options for a new game"));
        return false;
    }
    return !continuing.path || arguments_path("continue=", continuing.path);
}

enum exit_status start_game(int argc, char **argv) {
    static const struct option table[] = {GAME_OPTIONS,
                                          INTERACTIVE_OPTIONS,
                                          {"continue", optional_argument, NULL, 'u'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    struct interactive_options look_and_feel = {0};
    struct game_options options = game_options_default();
    struct continuing continuing = {0};
    for (int option; (option = arguments_next(argc, argv, table)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (option == 'u') {
            continuing.wanted = true;
            continuing.path = optarg;
            continue;
        }
        continuing.describes_new_game |= !interactive_owns_option(option);
        if (interactive_owns_option(option)
                ? !interactive_take_option(&look_and_feel, option, optarg)
                : !game_options_take(&options, option, optarg))
            return STATUS_BAD_INPUT;
    }
    if (continuing.wanted && !continuing.path && optind < argc)
        continuing.path = argv[optind++];
    if (optind < argc && is_a_late_command(argv[optind]))
        return STATUS_BAD_INPUT;
    if (!arguments_expect(argc, argv, 0, 0) || !can_continue(continuing))
        return STATUS_BAD_INPUT;
    struct interactive *interactive = interactive_new(look_and_feel);
    return interactive_finish(interactive, play(interactive, &options, continuing));
}

/* versus.c - the `versus` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/versus/versus.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/interactive.h"
#include "cli/team_argument.h"
#include "text/display.h"
#include "text/translate.h"

#include <fcntl.h>
#include <unistd.h>

struct request {
    struct launch_plan launch;
    int players;
    int skill; /* or LAUNCH_DEFAULT */
};

static void print_help(void) {
    display_print(
        stdout, "%s\n%s",
        _("Usage: pokeroguec versus [TEAM [TEAM]] [OPTION]...\n"
          "Play the first team against the second. One that is left out is random.\n\n"
          "  --skill=S     how the opponent plays: random, wild, trainer, leader (the\n"
          "                default) or champion\n"
          "  --players=2   two people take turns at the keyboard\n"
          "  --level=N     put every creature at that level; otherwise as written\n"
          "--seed, --record, --config, --no-config, --theme and --color work as for play.\n"),
        team_argument_help());
}

static bool take_option(struct request *request, int option, const char *value) {
    struct launch_plan *launch = &request->launch;
    switch (option) {
    case 'k':
        return arguments_word("--skill", value, skill_names, SKILL_COUNT, &request->skill);
    case 'p':
        return arguments_int("--players", value, 1, SIDE_COUNT, &request->players);
    case 'l':
        return arguments_int("--level", value, 1, CREATURE_LEVEL_MAX, &launch->versus.level);
    case 's':
        launch->seeded = true;
        return arguments_seed(value, &launch->seed);
    case 'r':
        launch->record_path = value;
        return arguments_record(value);
    }
    return false;
}

static bool settle_opponent(struct request *request) {
    bool has_skill = request->skill != LAUNCH_DEFAULT;
    if (request->players == SIDE_COUNT && has_skill) {
        report(_("--skill cannot go with --players=2"));
        return false;
    }
    request->launch.versus.opponent = request->players == SIDE_COUNT ? VERSUS_SECOND_PLAYER
                                      : has_skill                    ? request->skill
                                                                     : SKILL_LEADER;
    return true;
}

/* Once a team has come down a pipe, the keys come from the terminal itself. */
static void return_to_terminal(void) {
    int terminal = isatty(STDIN_FILENO) ? -1 : open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal >= 0) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
}

static bool read_teams(char **texts, int count, struct named_team teams[SIDE_COUNT]) {
    bool sound = true;
    for (int side = 0; side < count; side++) {
        struct team_sheet sheet;
        if (strcmp(texts[side], "random") == 0)
            continue;
        /* Standard input cannot be read twice. */
        if (side > 0 && strcmp(texts[side], texts[0]) == 0)
            teams[side] = teams[0];
        else if (team_argument_read(texts[side], NULL, &sheet))
            teams[side] = team_sheet_to_team(&sheet);
        else
            sound = false;
    }
    for (int side = 0; side < count; side++)
        if (texts[side][0] == '-')
            return_to_terminal();
    return sound;
}

static enum exit_status play(struct interactive *interactive, const struct launch_plan *launch) {
    if (!interactive_read_config(interactive))
        return STATUS_BAD_INPUT;
    struct ui *ui = &interactive->ui;
    struct launch_error error = {0};
    ui->session.play = play_start(launch, &ui->session.store_errors, &error);
    return ui->session.play ? interactive_play(interactive) : game_options_fail(&error);
}

enum exit_status command_versus(int argc, char **argv) {
    static const struct option table[] = {INTERACTIVE_OPTIONS,
                                          {"skill", required_argument, NULL, 'k'},
                                          {"players", required_argument, NULL, 'p'},
                                          {"level", required_argument, NULL, 'l'},
                                          {"seed", required_argument, NULL, 's'},
                                          {"record", required_argument, NULL, 'r'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    struct interactive_options look_and_feel = {0};
    struct request request = {.launch.mode = MODE_VERSUS, .players = 1, .skill = LAUNCH_DEFAULT};
    for (int option; (option = arguments_next(argc, argv, table)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (interactive_owns_option(option)
                ? !interactive_take_option(&look_and_feel, option, optarg)
                : !take_option(&request, option, optarg))
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 0, SIDE_COUNT) || !settle_opponent(&request) ||
        !read_teams(argv + optind, argc - optind, request.launch.versus.teams))
        return STATUS_BAD_INPUT;
    struct interactive *interactive = interactive_new(look_and_feel);
    return interactive_finish(interactive, play(interactive, &request.launch));
}

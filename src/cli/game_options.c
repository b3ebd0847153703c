/* game_options.c - the options that say which game to play, for a person or the bot. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/game_options.h"

#include "cli/arguments.h"
#include "cli/creature_spec.h"
#include "cli/variant_options.h"
#include "field/trainers.h"
#include "text/display.h"
#include "text/translate.h"

#include <stdio.h>

struct game_options game_options_default(void) {
    return (struct game_options){.mode = START_UNSET, .launch = {.trainer_count = LAUNCH_DEFAULT}};
}

void game_options_print_help(void) {
    display_print(stdout, "\n%s",
                  _("Options that start an adventure:\n"
                    "  --rank=N         0 to 15; each adds a rule\n"
                    "  --challenge=A,B  monotype-TYPE, inverse, shuffled, solo, unevolved,\n"
                    "                   no-centers, no-charms, sprint or endless\n"
                    "  --starters=A,B,C up to three first forms, within 10 points\n"
                    "  --charm=NAME     a charm to start with\n"));
}

bool game_options_take(struct game_options *options, int option, const char *value) {
    struct launch_plan *launch = &options->launch;
    int word = 0;
    switch (option) {
    case 'm':
        if (!arguments_word("--mode", value, start_mode_names, START_MODE_COUNT, &word))
            return false;
        options->mode = (enum start_mode)word;
        return true;
    case 's':
        launch->seeded = true;
        return arguments_seed(value, &launch->seed);
    case 'n':
        return arguments_int("--numtrainers", value, 0, TRAINERS_MAX, &launch->trainer_count);
    case 'd':
        if (!arguments_word("--difficulty", value, difficulty_words, DIFFICULTY_COUNT, &word))
            return false;
        launch->difficulty = (enum difficulty)word;
        options->has_difficulty = true;
        return true;
    case 'R':
        options->of_adventure = "--rank";
        return variant_options_rank(&launch->variant, value);
    case 'H':
        options->of_adventure = "--challenge";
        return variant_options_challenges(&launch->variant, value);
    case 'T':
        options->of_adventure = "--starters";
        return variant_options_starters(&launch->variant, value);
    case 'A':
        options->of_adventure = "--charm";
        return spec_read_name(DEX_CHARM, value, &launch->charm);
    case 'D':
        launch->daily = true;
        return true;
    case 'l':
        launch->level_path = value;
        return arguments_path("level", value);
    case 'r':
        launch->record_path = value;
        return arguments_record(value);
    default:
        return false;
    }
}

static bool settle_daily(struct game_options *options) {
    struct launch_plan *launch = &options->launch;
    char conflict[sizeof "--mode=adventure"] = "";
    if (options->mode != START_UNSET && options->mode != START_ADVENTURE)
        snprintf(conflict, sizeof conflict, "--mode=%s", start_mode_names[options->mode]);
    else if (launch->seeded || launch->level_path)
        snprintf(conflict, sizeof conflict, "%s", launch->seeded ? "--seed" : "--level");
    else if (options->of_adventure)
        snprintf(conflict, sizeof conflict, "%s", options->of_adventure);
    if (*conflict) {
        report(_("--daily plays today's adventure, so it cannot go with %s"), conflict);
        return false;
    }
    options->mode = START_ADVENTURE;
    launch->seeded = true;
    launch->seed = launch_daily_seed(time(NULL));
    return true;
}

static bool settle_adventure(struct game_options *options) {
    const struct launch_plan *launch = &options->launch;
    if (options->mode == START_UNSET && !launch->level_path)
        options->mode = START_ADVENTURE;
    if (options->mode != START_ADVENTURE)
        report(_("%s goes only with --mode=adventure"), options->of_adventure);
    else if (launch->charm != CHARM_NONE && variant_has(&launch->variant, CHALLENGE_NO_CHARMS))
        report(_("--charm cannot go with the challenge no-charms"));
    else
        return variant_options_agree(&launch->variant);
    return false;
}

bool game_options_settle(struct game_options *options, enum start_mode usual_mode) {
    if (options->launch.daily && !settle_daily(options))
        return false;
    if (options->of_adventure && !settle_adventure(options))
        return false;
    if (options->mode == START_UNSET)
        options->mode = options->launch.level_path ? START_ARCADE : usual_mode;
    if (options->launch.level_path && options->mode != START_ARCADE) {
        report(_("--level plays an arcade level, so it cannot go with --mode=%s"),
               start_mode_names[options->mode]);
        return false;
    }
    options->launch.mode = options->mode == START_ADVENTURE ? MODE_ADVENTURE
                           : options->mode == START_ARCADE  ? MODE_ARCADE
                                                            : MODE_CLASSIC;
    return true;
}

enum exit_status game_options_fail(struct launch_error *error) {
    report_diag(error->path, &error->faults);
    enum exit_status status = error->players_file ? STATUS_BAD_INPUT : STATUS_FAILED;
    launch_error_free(error);
    return status;
}

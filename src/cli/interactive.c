/* interactive.c - what the commands that take over the terminal share. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/interactive.h"

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/config_file.h"
#include "store/saves.h"
#include "text/display.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/launcher.h"
#include "ui/loop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

bool interactive_take_option(struct interactive_options *options, int option, const char *value) {
    static const char *const uses[] = {"auto", "always", "never"};
    if (option == 'e') {
        options->has_theme = true;
        return arguments_word("--theme", value, theme_names, THEME_COUNT, &options->theme);
    }
    if (option != 'o') {
        options->config_path = option == 'c' ? value : NULL;
        options->no_config = option == 'C';
        return options->no_config || arguments_path("config", value);
    }
    int use = COLOUR_AUTO;
    bool known = arguments_word("--color", value, uses, COUNT_OF(uses), &use);
    options->colour = (enum colour_use)use;
    return known;
}

struct interactive *interactive_new(struct interactive_options options) {
    /* Most of it is logs, whose pages cost nothing on the heap until they are written. */
    struct interactive *interactive = memory_zeroed(1, sizeof *interactive);
    interactive->options = options;
    return interactive;
}

static void take_colour_options(struct preferences *preferences,
                                struct interactive_options options) {
    const char *no_color = getenv("NO_COLOR");
    preferences->shuns_colour = options.colour == COLOUR_AUTO && no_color && *no_color;
    preferences->forbids_colour = options.colour == COLOUR_NEVER;
    if (options.has_theme || preferences->forbids_colour) {
        preferences->config.theme =
            preferences->forbids_colour ? THEME_MONO : (enum theme)options.theme;
        preferences->config.lines[SETTING_THEME] = LINE_OF_NO_FILE;
    }
    preferences_settle(preferences);
}

bool interactive_read_config(struct interactive *interactive) {
    struct preferences *preferences = &interactive->preferences;
    interactive->ui.preferences = preferences;
    interactive->ui.settings = &preferences->in_effect;
    interactive->ui.session.store_errors.translate = translate;
    if (!config_file_load(interactive->options.config_path, interactive->options.no_config,
                          preferences, &interactive->warnings))
        return false;
    take_colour_options(preferences, interactive->options);
    if (!translate_switch(preferences->in_effect.language))
        diag_warning(&interactive->warnings, preferences->config.lines[SETTING_LANGUAGE],
                     N_("No locale of this machine can show that language."));
    return true;
}

bool interactive_open_terminal(struct interactive *interactive) {
    struct diag faults = {.translate = translate};
    interactive->terminal = terminal_open(&faults);
    report_causes(&faults);
    diag_free(&faults);
    if (!interactive->terminal)
        return false;

    canvas_follow(&interactive->ui.canvas, interactive->ui.settings,
                  !interactive->preferences.forbids_colour);
    return true;
}

void interactive_run(struct interactive *interactive) {
    const struct diag *warnings = &interactive->warnings;
    /* A warning about a save matters more, and these have been printed too. */
    if (warnings->count > 0 && interactive->ui.session.store_errors.count == 0)
        ui_say(&interactive->ui, STYLE_WARNING, _("Config: %s"), warnings->entries[0].cause);
    loop_run(&interactive->ui, interactive->terminal);
    terminal_close(interactive->terminal);
}

enum exit_status interactive_play(struct interactive *interactive) {
    struct ui *ui = &interactive->ui;
    if (!interactive_open_terminal(interactive)) {
        if (ui->session.play)
            recorder_discard(&ui->session.play->recorder);
        return STATUS_FAILED;
    }
    if (ui->session.play)
        launcher_begin(ui, ui->session.play);
    interactive_run(interactive);
    return STATUS_OK;
}

/* Where a game that can go on is kept, for the caller to free; else NULL. */
static char *open_save_path(const struct play *play) {
    if (!play || !game_is_saved(&play->game) || game_is_over(&play->game) ||
        play->game.phase == PHASE_STARTER)
        return NULL;
    const struct appender *save = recorder_save(&play->recorder);
    return save ? memory_copy_text(save->path, strlen(save->path)) : NULL;
}

/* A bare --continue does not find a file outside the saves folder. */
static void say_how_to_continue(const char *path, bool is_adventure) {
    char *newest = saves_newest_unfinished();
    if (newest && strcmp(newest, path) == 0)
        display_print(stdout, "%s\n",
                      is_adventure ? _("Your adventure is saved. --continue takes it up again.")
                                   : _("Your battle is saved. --continue takes it up again."));
    else
        display_print(stdout,
                      is_adventure
                          ? _("Your adventure is saved. To take it up again: --continue=%s\n")
                          : _("Your battle is saved. To take it up again: --continue=%s\n"),
                      display_shell_word(path).text);
    free(newest);
}

enum exit_status interactive_finish(struct interactive *interactive, enum exit_status status) {
    struct ui *ui = &interactive->ui;
    ui_close_down_to(ui, 0);
    char *save_path = open_save_path(ui->session.play);
    bool is_adventure = save_path && game_has_party(&ui->session.play->game);
    if (!play_end(ui->session.play) || ui->session.lost_play)
        status = STATUS_FAILED;
    report_causes(&ui->session.store_errors);
    diag_free(&ui->session.store_errors);
    diag_free(&interactive->warnings);
    sprite_cache_free(&ui->canvas.sprites);

    if (save_path && status == STATUS_OK)
        say_how_to_continue(save_path, is_adventure);
    free(save_path);
    article_print(&ui->session.daily_share, stdout);
    article_free(&ui->session.daily_share);
    if (ui->session.played)
        display_print(stdout, "%s\n", seed_text(ui->session.last_seed).text);
    free(interactive);
    if (terminal_end_signal()) {
        fflush(stdout);
        raise(terminal_end_signal());
    }
    return status;
}

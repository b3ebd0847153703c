/* launcher.c - going from the menus into a game, and back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/launcher.h"

#include "game/adventure/adventure.h"
#include "play/resume.h"
#include "text/run_text.h"
#include "text/translate.h"
#include "ui/action_label.h"
#include "ui/narrator.h"
#include "ui/screens/reader.h"

static void introduce_adventure(struct ui *ui, const struct setup *setup) {
    char key[KEY_LABEL_BYTES];
    if (adventure_is_custom(setup))
        ui_say(ui, STYLE_WARNING, "%s", _("A custom run earns nothing."));
    else if (run_text_has_rules(setup) &&
             action_label(&ui->settings->keymap, CONTEXT_WORLD, ACTION_STORY, key))
        ui_say(ui, STYLE_MESSAGE, _("This run has rules of its own. %s shows them."), key);
}

void launcher_begin(struct ui *ui, struct play *play) {
    ui_close_down_to(ui, 0);
    session_begin(&ui->session, play);
    ui->launch.record_path = NULL; /* a file holds one game */
    message_line_clear(&ui->message);
    if (!play->resumed && !game_has_party(&play->game) && play->game.phase == PHASE_WALK &&
        game_result(&play->game) == RESULT_UNDECIDED)
        /* TRANSLATORS: %s is a sign on the map. */
        ui_say(ui, STYLE_MESSAGE,
               _("You are the %s. Walk into a trainer to battle, and beat them all."),
               canvas_sign(&ui->canvas, GLYPH_OF_PLAYER).text);
    if (game_has_party(&play->game))
        narrator_recall(ui);
    narrator_tell(ui, &play->events);
    if (game_has_party(&play->game) && !play->resumed)
        introduce_adventure(ui, &play->game.setup);
    narrator_tell_store_news(ui);
}

static void begin_or_explain(struct ui *ui, struct play *play, struct launch_error *error) {
    if (play)
        launcher_begin(ui, play);
    else
        faults_open(ui, error->path, &error->faults);
    launch_error_free(error);
}

void launcher_start(struct ui *ui, const struct launch_plan *launch) {
    struct launch_error error = {0};
    begin_or_explain(ui, play_start(launch, &ui->session.store_errors, &error), &error);
}

void launcher_resume(struct ui *ui, const char *path) {
    struct launch_error error = {0};
    begin_or_explain(ui, resume_run(path, &ui->session.store_errors, &error), &error);
}

void launcher_leave(struct ui *ui) {
    ui->done = !ui->from_title;
    ui_close_down_to(ui, 0);
    session_end(&ui->session);
    message_line_clear(&ui->message);
    narrator_tell_store_news(ui);
}

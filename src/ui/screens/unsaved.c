/* unsaved.c - telling the player that the game cannot be saved. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/unsaved.h"

#include "text/display.h"
#include "text/translate.h"
#include "ui/narrator.h"
#include "ui/screens/level.h"
#include "ui/widgets/page.h"
#include "ui/widgets/path_label.h"

enum { PATH_COLUMNS = 70 };

static const struct appender *failure_of(const struct ui *ui) {
    return ui->session.play ? recorder_failure(&ui->session.play->recorder) : NULL;
}

static void draw(struct ui *ui) {
    const struct appender *failure = failure_of(ui);
    struct path_label path = path_label(failure->path, PATH_COLUMNS);
    struct display_text cause = display_error(failure->error);
    page_dialog(ui, _("Cannot save"), (const char *const[]){path.text, cause.text, NULL},
                HINTS({ACTION_CONFIRM, _("try again")}, {ACTION_BACK, _("play on unsaved")}));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM) {
        recorder_retry(&ui->session.play->recorder);
        narrator_tell_store_news(ui);
    }
    if (action == ACTION_BACK || !failure_of(ui)) {
        ui_close(ui);
        level_pause_real_time(ui);
    }
}

static const struct screen unsaved_screen = {
    .context = CONTEXT_MENU, .room = ROOM_SHEET, .draw = draw, .act = act};

void unsaved_watch(struct ui *ui) {
    bool unsaved = failure_of(ui) != NULL;
    if (unsaved == ui->session.saving_fails)
        return;
    ui->session.saving_fails = unsaved;
    ui->canvas.stale = true;
    if (unsaved) {
        ui->input.driver = DRIVER_PLAYER;
        ui_open(ui, &unsaved_screen);
    } else if (ui->session.play && message_line_is_empty(&ui->message)) {
        ui_say(ui, STYLE_GOOD, "%s", _("The game is saved again."));
    }
}

void unsaved_draw_warning(struct ui *ui) {
    const struct appender *failure = failure_of(ui);
    if (!failure)
        return;
    canvas_clear_rows(&ui->canvas, ui->layout.banner);
    canvas_line_format(&ui->canvas, ui->layout.banner, STYLE_DANGER, _("Not saved: %s"),
                       display_error(failure->error).text);
}

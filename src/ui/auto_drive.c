/* auto_drive.c - the bot playing at a pace that can be watched. */
#include "ui/auto_drive.h"

#include "store/clock.h"
#include "text/translate.h"
#include "ui/screens/battle/pace.h"
#include "ui/session.h"

enum { MAP_STEP_MS = 80, LEVEL_TURN_MS = 170, WORLD_STEP_MS = 45, PROMPT_MS = 800 };

static void say_driving(struct ui *ui) {
    ui_say(ui, STYLE_MESSAGE, "%s", _("Auto-drive is on. Press any key to take over."));
}

void auto_drive_start(struct ui *ui) {
    if (!ui->play)
        return;
    if (game_result(ui->game) != RESULT_UNDECIDED) {
        ui_say(ui, STYLE_MESSAGE, "%s", _("There is nothing left for auto-drive to do."));
        return;
    }
    ui_reset(ui, session_screen_for(ui->game));
    ui->driving = true;
    say_driving(ui);
}

void auto_drive_stop(struct ui *ui) {
    ui->driving = false;
    ui_say(ui, STYLE_MESSAGE, "%s", _("Auto-drive is off."));
}

int64_t auto_drive_interval_ns(const struct ui *ui) {
    if (battle_log_current(&ui->battle_log))
        return pace_interval_ns(ui);
    if (game_is_in_real_time(ui->game))
        return NS_PER_SECOND / FIELD_TICKS_PER_SECOND;
    if (ui->game->phase == PHASE_LEVEL)
        return LEVEL_TURN_MS * NS_PER_MS;
    /* An adventure's walks are long, but a step that has something to tell gets time to be read. */
    if (ui->game->phase == PHASE_WALK && ui->game->setup.mode == MODE_ADVENTURE)
        return (ui->play && ui->play->events.count > 0 ? PROMPT_MS : WORLD_STEP_MS) * NS_PER_MS;
    return (ui->game->phase == PHASE_WALK ? MAP_STEP_MS : PROMPT_MS) * NS_PER_MS;
}

void auto_drive_tick(struct ui *ui) {
    if (battle_log_current(&ui->battle_log)) {
        pace_tick(ui);
        return;
    }
    /* In real time a step comes between two ticks, and takes the place of neither. */
    bool tick_is_due = game_is_in_real_time(ui->game);
    do {
        struct command command = play_ask_bot(ui->play);
        tick_is_due = session_command(ui, command) == REFUSAL_NONE && tick_is_due &&
                      command.kind != COMMAND_TICK;
    } while (tick_is_due && game_is_in_real_time(ui->game));

    ui->driving = game_result(ui->game) == RESULT_UNDECIDED;
    if (ui->driving && !ui->message[0])
        say_driving(ui);
}

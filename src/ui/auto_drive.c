/* auto_drive.c - the bot playing at a pace that can be watched. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/auto_drive.h"

#include "game/adventure/adventure.h"
#include "store/clock.h"
#include "text/translate.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/popup.h"
#include "ui/send.h"

enum { MAP_STEP_MS = 80, LEVEL_TURN_MS = 170, WORLD_STEP_MS = 45, PROMPT_MS = 800 };
enum { BATTLES_WORTH_KEEPING = 3 };

static void say_driving(struct ui *ui) {
    ui_say(ui, STYLE_MESSAGE, "%s", _("Auto-drive is on. Press any key to take over."));
}

static void hand_over(struct ui *ui, struct focus focus, int is_sure) {
    (void)focus;
    if (!is_sure)
        return;
    ui_close_down_to(ui, 0);
    ui->input.driver = DRIVER_BOT;
    say_driving(ui);
}

/* One slip of the hand must not void an hour's play. */
static bool has_much_to_lose(const struct ui *ui) {
    const struct game *game = ui_game(ui);
    return game_has_party(game) && !ui->session.play->assisted && !ui_is_practising(ui) &&
           !adventure_is_custom(&game->setup) && game->adventure.battles >= BATTLES_WORTH_KEEPING;
}

void auto_drive_start(struct ui *ui) {
    if (!ui->session.play)
        return;
    if (game_result(ui_game(ui)) != RESULT_UNDECIDED) {
        ui_say(ui, STYLE_MESSAGE, "%s", _("There is nothing left for auto-drive to do."));
        return;
    }
    if (!has_much_to_lose(ui)) {
        hand_over(ui, (struct focus){0}, true);
        return;
    }
    ui_close_down_to(ui, 1);
    enum context context = ui_screen(ui)->context;
    struct popup popup = {.chosen = hand_over,
                          .ground = context == CONTEXT_BATTLE ? POPUP_OVER_BATTLE
                                    : context == CONTEXT_WORLD || context == CONTEXT_GYM
                                        ? POPUP_OVER_MAP
                                        : POPUP_OVER_PAGE};
    popup_ask(ui, popup, _("Let the bot play?"), _("Keep playing yourself"),
              _("Hand over, and earn nothing from this run"));
}

void auto_drive_stop(struct ui *ui) {
    ui->input.driver = DRIVER_PLAYER;
    ui_say(ui, STYLE_MESSAGE, "%s", _("Auto-drive is off."));
}

int64_t auto_drive_interval_ns(const struct ui *ui) {
    if (battle_log_current(&ui->session.battle_log))
        return pace_interval_ns(ui);
    if (game_is_in_real_time(ui_game(ui)))
        return NS_PER_SECOND / FIELD_TICKS_PER_SECOND;
    if (ui_game(ui)->phase == PHASE_LEVEL)
        return LEVEL_TURN_MS * NS_PER_MS;
    /* An adventure's walks are long, but a step that has something to tell gets time to be read. */
    if (ui_game(ui)->phase == PHASE_WALK && game_has_party(ui_game(ui)))
        return (ui->session.play && ui->session.play->events.count > 0 ? PROMPT_MS
                                                                       : WORLD_STEP_MS) *
               NS_PER_MS;
    return (ui_game(ui)->phase == PHASE_WALK ? MAP_STEP_MS : PROMPT_MS) * NS_PER_MS;
}

void auto_drive_tick(struct ui *ui) {
    if (battle_log_current(&ui->session.battle_log)) {
        pace_tick(ui);
        return;
    }
    /* In real time a step comes between two ticks, and takes the place of neither. */
    bool tick_is_due = game_is_in_real_time(ui_game(ui));
    do {
        struct command command = play_ask_bot(ui->session.play);
        tick_is_due = send_command(ui, command) == REFUSAL_NONE && tick_is_due &&
                      command.kind != COMMAND_TICK;
    } while (tick_is_due && game_is_in_real_time(ui_game(ui)));

    if (game_result(ui_game(ui)) != RESULT_UNDECIDED)
        ui->input.driver = DRIVER_PLAYER;
    else if (message_line_is_empty(&ui->message))
        say_driving(ui);
}

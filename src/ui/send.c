/* send.c - sending a command to the game in play. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/send.h"

#include "ui/narrator.h"
#include "ui/refusals.h"

static bool is_plain_step(struct command command, const struct events *events) {
    return (command.kind == COMMAND_STEP || command.kind == COMMAND_REST) && events->count == 0;
}

enum refusal send_command(struct ui *ui, struct command command) {
    struct play *play = ui->session.play;
    /* A level's messages are its log, and stay until the next one; in real time a bump is
     * plain to see. */
    if (play->game.phase != PHASE_LEVEL || command.kind == COMMAND_LEAVE || ui->message.is_passing)
        message_line_clear(&ui->message);
    bool real_time = game_is_in_real_time(&play->game);
    enum refusal refusal = play_apply(play, command);
    ui->message.is_passing = refusal != REFUSAL_NONE && !real_time;
    if (play->game.phase == PHASE_WALK && !is_plain_step(command, &play->events))
        ui->canvas.stale = true;
    if (refusal == REFUSAL_NONE) {
        narrator_tell(ui, &play->events);
        narrator_tell_store_news(ui);
    } else if (!real_time) {
        refusal_explain(ui, command, refusal);
    }
    return refusal;
}

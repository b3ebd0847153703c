/* practice.c - playing on from a point of a replay, with all that was on show put aside. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/practice.h"

#include "base/memory.h"
#include "game/game_battle.h"
#include "text/translate.h"
#include "ui/action_label.h"
#include "ui/narrator.h"

struct put_aside {
    struct screen_stack stack;
    struct session session;
    struct message_line message;
};

static void say_how_to_leave(struct ui *ui) {
    char key[KEY_LABEL_BYTES];
    action_label(&ui->settings->keymap, CONTEXT_BATTLE, ACTION_BACK, key);
    /* TRANSLATORS: %s is a key. */
    ui_say(ui, STYLE_KEY, _("This is practice, and nothing counts. %s leads back to the review."),
           key);
}

void practice_begin(struct ui *ui, struct replay *replay, int64_t position) {
    struct play *play = play_new(NULL);
    if (!replay_copy_game(replay, position, &play->game)) {
        game_free(&play->game);
        free(play);
        return;
    }
    game_battle_change_luck(&play->game, (struct rng){launch_random_seed()});
    bot_start(&play->bot, play->game.setup.seed);

    ui->put_aside = memory_zeroed(1, sizeof *ui->put_aside);
    ui->put_aside->stack = ui->stack;
    ui->put_aside->session = ui->session;
    ui->put_aside->message = ui->message;
    memset(&ui->stack, 0, sizeof ui->stack);
    memset(&ui->session, 0, sizeof ui->session);

    session_begin(&ui->session, play);
    narrator_tell(ui, replay_events(replay));
    battle_log_finish(&ui->session.battle_log);
    say_how_to_leave(ui);
}

void practice_end(struct ui *ui) {
    if (!ui_is_practising(ui))
        return;
    ui_close_down_to(ui, 0);
    session_end(&ui->session);
    ui->stack = ui->put_aside->stack;
    ui->session = ui->put_aside->session;
    ui->message = ui->put_aside->message;
    ui->input.driver = DRIVER_PLAYER;
    free(ui->put_aside);
    ui->put_aside = NULL;
}

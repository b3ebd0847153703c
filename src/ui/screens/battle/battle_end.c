/* battle_end.c - how a battle came out, on show until a key is pressed. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/battle_end.h"

#include "battle/search/evaluate.h"
#include "text/translate.h"
#include "text/versus_text.h"
#include "ui/practice.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/screens/reader.h"
#include "ui/screens/review/review.h"
#include "ui/screens/versus/lobby.h"
#include "ui/send.h"

static bool is_versus(const struct ui *ui) { return ui_game(ui)->setup.mode == MODE_VERSUS; }

static void draw_verdict(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    int verdict = view->battle->verdict;
    if (is_versus(ui))
        arena_proclaim(ui, verdict == VERDICT_WON || view->is_shared ? STYLE_TITLE : STYLE_DANGER,
                       versus_verdict_text(ui_game(ui)).text);
    else if (verdict == (view->side == SIDE_PLAYER ? VERDICT_WON : VERDICT_LOST))
        arena_proclaim(ui, STYLE_TITLE, _("You win!"));
    else if (verdict == VERDICT_CAUGHT)
        arena_proclaim(ui, STYLE_TITLE, _("Caught!"));
    else if (verdict == VERDICT_WON || verdict == VERDICT_LOST || verdict == VERDICT_BOTH_FAINTED)
        arena_proclaim(ui, STYLE_DANGER, _("Your team is beaten."));
    else
        arena_proclaim(ui, STYLE_TEXT, _("The battle is over."));
}

/* The key works after any battle, but an adventure's wins need no reminder. */
static struct hint review_hint_after_loss(const struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    bool won = evaluate_ending(view->battle, view->side) == SURE_WIN;
    return won && !is_versus(ui) ? (struct hint){ACTION_NONE, NULL} : review_hint(ui);
}

static void draw(struct ui *ui) {
    arena_draw(ui, 0);
    if (!battle_log_current(&ui->session.battle_log))
        draw_verdict(ui);
    panel_draw(ui, 0, "", HINTS({ACTION_CONFIRM, _("go on")}, review_hint_after_loss(ui)));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_MESSAGE_LOG)
        message_log_open(ui);
    else if (action == ACTION_REVIEW)
        review_open_last_battle(ui);
    else if (is_versus(ui) && ui_is_practising(ui))
        practice_end(ui);
    else if (is_versus(ui))
        lobby_return(ui);
    else
        send_command(ui, (struct command){.kind = COMMAND_GO_ON});
}

/* A key that is bound to nothing goes on too. */
static bool type(struct ui *ui, int32_t key) {
    if (pace_type(ui, key))
        return true;
    if (keymap_action(&ui->settings->keymap, CONTEXT_BATTLE, key) != ACTION_NONE)
        return false;
    act(ui, ACTION_CONFIRM);
    return true;
}

const struct screen battle_end_screen = {.context = CONTEXT_BATTLE,
                                         .draw = draw,
                                         .act = act,
                                         .type = type,
                                         .interval_ns = pace_interval_ns,
                                         .tick = pace_tick};

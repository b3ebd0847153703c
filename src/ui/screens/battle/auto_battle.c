/* auto_battle.c - playing out, at once, a battle whose result is not in doubt. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/auto_battle.h"

#include "game/walkover.h"
#include "text/translate.h"
#include "ui/send.h"

static const char *reason(enum walkover verdict) {
    switch (verdict) {
    case WALKOVER_SURE:
        break;
    case WALKOVER_NEW_SPECIES:
        return _("Over to you: you have not caught this species yet.");
    case WALKOVER_AT_RISK:
        return _("Over to you: your creature could faint this turn.");
    case WALKOVER_IN_DOUBT:
        return _("Over to you: the result of this battle is in doubt.");
    }
    return "";
}

void auto_battle_play(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    while (ui_game(ui)->phase == PHASE_BATTLE && !view->is_shared) {
        struct order attack;
        enum walkover verdict = walkover_judge(view->battle, view->side, &attack);
        if (verdict != WALKOVER_SURE) {
            ui_say(ui, STYLE_WARNING, "%s", reason(verdict));
            return;
        }
        if (send_command(ui, (struct command){COMMAND_FIGHT, {attack.slot}}) != REFUSAL_NONE)
            return;
        battle_log_finish(&ui->session.battle_log);
    }
}

/* hand_over.c - what two players watch together, before one of them gives an order. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/hand_over.h"

#include "game/game_battle.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/screens/reader.h"

static void draw(struct ui *ui) {
    int side = game_battle(ui_game(ui)).side;
    char label[PHRASE_BYTES] = "";
    /* TRANSLATORS: After the name of a key; at most 60 columns. */
    sentence_add(label, sizeof label, _("Player %d chooses; player %d, look away"), side + 1,
                 other_side(side) + 1);
    arena_draw(ui, 0);
    panel_draw(ui, 0, "", HINTS({ACTION_CONFIRM, label}, {ACTION_HELP, _("help")}));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_MESSAGE_LOG) {
        message_log_open(ui);
    } else if (action == ACTION_CONFIRM) {
        /* Where a highlight rests would give the other's order away. */
        memset(ui->session.last_moves, 0, sizeof ui->session.last_moves);
        battle_view_seat(&ui->session.battle, ui_game(ui));
    }
}

const struct screen hand_over_screen = {.context = CONTEXT_BATTLE,
                                        .draw = draw,
                                        .act = act,
                                        .type = pace_type,
                                        .interval_ns = pace_interval_ns,
                                        .tick = pace_tick};

/* pace.c - a battle's animation, which any key completes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/pace.h"

#include "store/clock.h"

enum { FRAME_MS = 35, FAST_FRAMES = 3 };

int64_t pace_interval_ns(const struct ui *ui) {
    return battle_log_current(&ui->session.battle_log) ? FRAME_MS * NS_PER_MS : 0;
}

void pace_tick(struct ui *ui) {
    for (int i = 0; i < (ui->settings->animation == ANIMATION_FAST ? FAST_FRAMES : 1); i++)
        battle_log_advance(&ui->session.battle_log);
}

bool pace_type(struct ui *ui, int32_t key) {
    if (input_source_is_repeat(&ui->input, key))
        return true;
    message_line_clear(&ui->message);
    battle_log_finish(&ui->session.battle_log);
    return false;
}

/* trip_keys.c - what a key does while the player is being walked somewhere. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/trip_keys.h"

bool trip_keys_type(struct ui *ui, int32_t key) {
    enum context context = ui_screen(ui)->context;
    ui_close(ui);
    return keymap_action(&ui->settings->keymap, context, key) != ACTION_QUIT;
}

void trip_keys_act(struct ui *ui, enum action action) {
    ui_close(ui);
    ui->input.passed_on = action;
}

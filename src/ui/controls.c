/* controls.c - handing keys and ticks to the screen on top, or to the bot. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/controls.h"

#include "base/utf8.h"
#include "text/translate.h"
#include "ui/auto_drive.h"
#include "ui/practice.h"
#include "ui/router.h"
#include "ui/screens/adventure/charms.h"
#include "ui/screens/adventure/shop.h"
#include "ui/screens/help.h"
#include "ui/screens/nearby.h"
#include "ui/screens/reader.h"
#include "ui/screens/settings/settings.h"

/* A building can be left from any of the pages that are open in it. */
static bool is_in_shop(const struct ui *ui) {
    return ui->stack.layers[0].screen == &shop_screen && ui_player_drives(ui);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_QUIT)
        ui->done = true;
    else if (action == ACTION_REDRAW)
        ui->canvas.disturbed = true;
    else if (action == ACTION_HELP)
        help_toggle(ui);
    else if (action == ACTION_SETTINGS)
        settings_open(ui);
    else if (action == ACTION_NEARBY)
        nearby_open(ui);
    else if (action == ACTION_CHARMS)
        charms_open(ui);
    else if (action == ACTION_STORY)
        story_open_current(ui);
    else if (action == ACTION_AUTO_DRIVE)
        auto_drive_start(ui);
    else if (action == ACTION_BACK && ui_is_practising(ui) && ui->stack.count == 1)
        practice_end(ui);
    else if (action == ACTION_LEAVE_BUILDING && is_in_shop(ui))
        shop_screen.act(ui, action);
    else
        ui_screen(ui)->act(ui, action);
}

/* A menu also takes the step keys, where it has no use of its own for them. */
static enum action action_for(const struct ui *ui, int32_t key) {
    if (ui_screen(ui)->edit && (key == PRESS_ENTER || key == PRESS_ESCAPE))
        return key == PRESS_ENTER ? ACTION_CONFIRM : ACTION_BACK;
    const struct keymap *keymap = &ui->settings->keymap;
    enum context context = ui_screen(ui)->context;
    enum action action = keymap_action(keymap, context, key);
    if (action != ACTION_NONE || !(CONTEXTS_OF_MENUS & 1 << context))
        return action;
    if (is_in_shop(ui) && keymap_action(keymap, CONTEXT_SHOP, key) == ACTION_LEAVE_BUILDING)
        return ACTION_LEAVE_BUILDING;
    action = keymap_action(keymap, CONTEXT_MAP, key);
    return action == ACTION_UP                               ? ACTION_SCROLL_UP
           : action == ACTION_DOWN                           ? ACTION_SCROLL_DOWN
           : action == ACTION_LEFT || action == ACTION_RIGHT ? action
                                                             : ACTION_NONE;
}

/* In classic and the arcade, where a slip of the hand would cost a move. */
static bool is_turn_by_mouse(const struct ui *ui, enum action action) {
    enum context context = ui_screen(ui)->context;
    return ui->input.last_key == PRESS_MOUSE &&
           (context == CONTEXT_MAP || context == CONTEXT_LEVEL) &&
           (action <= ACTION_REST || action == ACTION_AUTO_DRIVE);
}

void controls_act(struct ui *ui, enum action action) {
    for (; action != ACTION_NONE; action = ui->input.passed_on) {
        ui->input.passed_on = ACTION_NONE;
        if (is_turn_by_mouse(ui, action))
            ui_say(ui, STYLE_MESSAGE, "%s", _("In this mode only a key takes a turn."));
        else
            act(ui, action);
    }
}

bool controls_offer_key(struct ui *ui, int32_t key) {
    ui->input.last_key = key;
    ui_take_back_question(ui);
    if (ui->input.driver != DRIVER_BOT)
        return !ui_screen(ui)->type || !ui_screen(ui)->type(ui, key);
    auto_drive_stop(ui);
    return false;
}

void controls_press(struct ui *ui, int32_t key) {
    const struct screen *screen = ui_screen(ui);
    if (screen->edit && screen->edit(ui, key))
        return;
    enum action action = action_for(ui, key);
    /* It stops no walk, no animation and no bot. */
    if (action == ACTION_REDRAW && !screen->takes_any_key) {
        act(ui, action);
        return;
    }
    controls_act(ui, controls_offer_key(ui, key) ? action : ui->input.passed_on);
    router_follow(ui);
}

bool controls_want(const struct ui *ui, int32_t key) {
    return ui_screen(ui)->takes_any_key || action_for(ui, key) != ACTION_NONE;
}

void controls_paste(struct ui *ui, int32_t character) {
    if (ui_screen(ui)->paste)
        ui_screen(ui)->paste(ui, character);
    else if (ui_screen(ui)->edit && character != PRESS_PASTE && !utf8_is_control(character))
        ui_screen(ui)->edit(ui, character);
}

int64_t controls_interval_ns(const struct ui *ui) {
    if (ui->input.driver == DRIVER_BOT)
        return auto_drive_interval_ns(ui);
    return ui_screen(ui)->interval_ns ? ui_screen(ui)->interval_ns(ui) : 0;
}

void controls_tick(struct ui *ui) {
    if (ui->input.driver == DRIVER_BOT)
        auto_drive_tick(ui);
    else
        ui_screen(ui)->tick(ui);
    router_follow(ui);
}

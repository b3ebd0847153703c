/* ui.c - what the screens share, and how they call on each other. */
#include "ui/ui.h"

#include "ui/auto_drive.h"
#include "ui/screens/screens.h"

#include <stdarg.h>
#include <stdio.h>

static void release(struct layer *layer) {
    if (layer->state && layer->screen->close)
        layer->screen->close(layer->state);
    free(layer->state);
    *layer = (struct layer){0};
}

void ui_open(struct ui *ui, const struct screen *screen, void *state) {
    if (ui->depth + 1 == UI_LAYERS_MAX)
        ui_close(ui);
    ui->layers[++ui->depth] = (struct layer){.screen = screen, .state = state};
    ui->step_queue = (struct step_queue){0};
    ui->stale = true;
}

void ui_close(struct ui *ui) {
    release(&ui->layers[ui->depth--]);
    ui->stale = true;
}

void ui_reset(struct ui *ui, const struct screen *screen) {
    while (ui->depth > 0)
        ui_close(ui);
    release(&ui->layers[0]);
    ui->layers[0].screen = screen;
    ui->step_queue = (struct step_queue){0};
    ui->stale = true;
}

void ui_draw_below(struct ui *ui) {
    ui->depth--;
    ui_screen(ui)->draw(ui);
    ui->depth++;
}

/* A building can be left from any of the pages that are open in it. */
static bool is_in_shop(const struct ui *ui) { return ui->layers[0].screen == &shop_screen; }

void ui_act(struct ui *ui, enum action action) {
    if (action == ACTION_QUIT)
        ui->done = true;
    else if (action == ACTION_HELP)
        help_toggle(ui);
    else if (action == ACTION_NEARBY)
        nearby_open(ui);
    else if (action == ACTION_AUTO_DRIVE)
        auto_drive_start(ui);
    else if (action == ACTION_LEAVE_BUILDING && is_in_shop(ui))
        shop_screen.act(ui, action);
    else if (action != ACTION_NONE)
        ui_screen(ui)->act(ui, action);
}

/* A menu also takes the step keys, where it has no use of its own for them. */
static enum action action_for(const struct ui *ui, int32_t key) {
    const struct keymap *keymap = &ui->settings->keymap;
    enum context context = ui_screen(ui)->context;
    enum action action = keymap_action(keymap, context, key);
    bool is_menu = context == CONTEXT_MENU || context == CONTEXT_CHOICE ||
                   context == CONTEXT_SHOP || context == CONTEXT_BATTLE;
    if (action != ACTION_NONE || !is_menu)
        return action;
    if (is_in_shop(ui) && keymap_action(keymap, CONTEXT_SHOP, key) == ACTION_LEAVE_BUILDING)
        return ACTION_LEAVE_BUILDING;
    action = keymap_action(keymap, CONTEXT_MAP, key);
    return action == ACTION_UP                               ? ACTION_SCROLL_UP
           : action == ACTION_DOWN                           ? ACTION_SCROLL_DOWN
           : action == ACTION_LEFT || action == ACTION_RIGHT ? action
                                                             : ACTION_NONE;
}

void ui_press(struct ui *ui, int32_t key) {
    const struct screen *screen = ui_screen(ui);
    ui->last_key = key;
    if (ui->driving)
        auto_drive_stop(ui);
    else if (!screen->type || !screen->type(ui, key))
        ui_act(ui, action_for(ui, key));
}

void ui_say(struct ui *ui, enum style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->message, sizeof ui->message, format, arguments);
    va_end(arguments);
    ui->message_style = style;
}

void ui_draw_message(struct ui *ui) {
    canvas_clear_row(&ui->canvas, MESSAGE_ROW);
    canvas_text(&ui->canvas, 0, MESSAGE_ROW, COLS, ui->message_style, ui->message);
}

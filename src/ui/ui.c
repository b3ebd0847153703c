/* ui.c - what every screen is handed, and how one opens another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>

/* Classic and arcade promise their rows and columns, and a screen reader reads across panes. */
static bool keeps_to_corner(const struct ui *ui) {
    const struct game *game = ui_game(ui);
    return ui->canvas.without_art ||
           (game && (game->setup.mode == MODE_CLASSIC || game->setup.mode == MODE_ARCADE));
}

/* A battle works on copies of the party, so panes would show it as it was before. */
static bool is_on_the_road(const struct ui *ui) {
    const struct game *game = ui_game(ui);
    return game && game->setup.mode == MODE_ADVENTURE && game->adventure.player.party_count > 0 &&
           !ui->session.battle.battle;
}

static enum room room_on_show(const struct screen_stack *stack) {
    for (int i = stack->count - 1; i >= 0; i--)
        if (stack->layers[i].screen->room != ROOM_BELOW)
            return stack->layers[i].screen->room;
    return ROOM_ALL;
}

void ui_lay_out(struct ui *ui, struct area window) {
    ui->layout = keeps_to_corner(ui)
                     ? layout_in_corner(window, !ui->canvas.without_art)
                     : layout_within(window, room_on_show(&ui->stack), is_on_the_road(ui));
}

static void begin_screen(struct ui *ui) {
    ui_lay_out(ui, ui->layout.window);
    ui->canvas.stale = true;
    if (ui_screen(ui)->open)
        ui_screen(ui)->open(ui);
}

void *ui_open(struct ui *ui, const struct screen *screen) {
    screen_stack_push(&ui->stack, screen);
    begin_screen(ui);
    return ui_state(ui);
}

void ui_close(struct ui *ui) { ui_close_down_to(ui, ui->stack.count - 1); }

void ui_close_down_to(struct ui *ui, int count) {
    ui->canvas.stale |= count < ui->stack.count;
    screen_stack_cut(&ui->stack, count);
    /* With the last screen the game on show may be gone too, as a replay's is. */
    if (count > 0)
        ui_lay_out(ui, ui->layout.window);
}

void ui_replace_first(struct ui *ui, const struct screen *screen) {
    screen_stack_replace_first(&ui->stack, screen);
    int count = ui->stack.count;
    ui->stack.count = 1;
    begin_screen(ui);
    if (count > 1 && screen->cover)
        screen->cover(ui_state(ui));
    ui->stack.count = count;
    ui_lay_out(ui, ui->layout.window);
}

void ui_draw_below(struct ui *ui) {
    ui->stack.count--;
    ui_screen(ui)->draw(ui);
    ui->stack.count++;
    ui->canvas.hotspots.count = 0;
}

void ui_say(struct ui *ui, enum style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->message.text, sizeof ui->message.text, format, arguments);
    va_end(arguments);
    ui->message.style = style;
    ui->message.lasts_one_key = false;
}

void ui_take_back_question(struct ui *ui) {
    if (ui->message.lasts_one_key)
        ui_say(ui, STYLE_MESSAGE, "%s", "");
}

/* clicks.c - turning what the mouse does into the actions that keys would give. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/clicks.h"

#include "store/clock.h"
#include "ui/controls.h"
#include "ui/router.h"

enum { WHEEL_LINES = 3, DOUBLE_CLICK_MS = 400 };

static bool scrolls(const struct ui *ui) {
    return action_table[ACTION_SCROLL_UP].contexts & 1U << ui_screen(ui)->context;
}

/* Text goes by faster than a highlight, which must be able to stop on each line. */
static void turn_wheel(struct ui *ui, enum action action) {
    if (ui->input.driver == DRIVER_BOT)
        return;
    ui_take_back_question(ui);
    int lines = hotspots_have_lines(&ui->canvas.hotspots) ? 1 : WHEEL_LINES;
    for (; lines > 0 && scrolls(ui); lines--)
        controls_act(ui, action);
}

/* By way of the screen, which may keep more in step with its highlight. Returns whether it got
 * there: a heading is passed over. */
static bool move_highlight(struct ui *ui, int line) {
    for (int gap = 0; (gap = line - ui_scroll(ui)->selected) != 0;) {
        controls_act(ui, gap < 0 ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN);
        if (abs(line - ui_scroll(ui)->selected) >= abs(gap))
            return false;
    }
    return true;
}

static void click_line(struct ui *ui, struct hotspot hotspot, struct mouse mouse, bool was_asked) {
    int line = hotspot_line(&hotspot, mouse.at);
    bool was_highlighted = line == ui_scroll(ui)->selected;
    bool chooses =
        hotspot.kind == HOTSPOT_CHOOSES || (hotspot.kind == HOTSPOT_OFFERS && was_highlighted);
    if (!move_highlight(ui, line) || !chooses || mouse.button != MOUSE_LEFT)
        return;
    ui->input.is_tentative = !was_asked || !was_highlighted;
    controls_act(ui, ACTION_CONFIRM);
    ui->input.is_tentative = false;
}

static void click(struct ui *ui, struct mouse mouse) {
    bool was_asked = ui->message.lasts_one_key;
    if (!controls_offer_key(ui, PRESS_MOUSE) ||
        (ui_screen(ui)->click && ui_screen(ui)->click(ui, mouse))) {
        controls_act(ui, ui->input.passed_on);
        return;
    }
    const struct hotspot *hotspot = hotspots_at(&ui->canvas.hotspots, mouse.at);
    if (hotspot && hotspot->kind != HOTSPOT_KEY)
        click_line(ui, *hotspot, mouse, was_asked);
    else if (hotspot && mouse.button == MOUSE_LEFT)
        controls_act(ui, hotspot->action);
}

/* The second half of a double click must not answer what the first half has only just shown. */
static void click_once(struct ui *ui, struct mouse mouse) {
    struct input_source *input = &ui->input;
    if (input->last_key == PRESS_MOUSE && mouse_pack(mouse) == mouse_pack(input->held_click) &&
        input->arrived_ns < input->click_held_until_ns)
        return;
    const struct screen *screen = ui_screen(ui);
    int depth = ui->stack.count;
    click(ui, mouse);
    router_follow(ui);
    /* The depth comes first, since the click may have closed the last screen. */
    bool is_new = ui->stack.count != depth || ui_screen(ui) != screen || ui->message.lasts_one_key;
    input->held_click = mouse;
    input->click_held_until_ns = is_new ? clock_now_ns() + DOUBLE_CLICK_MS * NS_PER_MS : 0;
}

void clicks_handle(struct ui *ui, struct mouse mouse) {
    if (mouse.button == MOUSE_WHEEL_UP || mouse.button == MOUSE_WHEEL_DOWN)
        turn_wheel(ui, mouse.button == MOUSE_WHEEL_UP ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN);
    else
        click_once(ui, mouse);
    router_follow(ui);
}

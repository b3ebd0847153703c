/* loop.c - the main loop: wait, apply every key that has come, draw once. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/loop.h"

#include "store/clock.h"
#include "text/translate.h"
#include "ui/clicks.h"
#include "ui/controls.h"
#include "ui/panes/panes.h"
#include "ui/practice.h"
#include "ui/router.h"
#include "ui/screens/unsaved.h"

#include <stdio.h>

/* So that an endless stream of keys cannot hold back the picture or the clock. */
enum { KEYS_PER_PICTURE = 1024, NOTICE_BYTES = 256 };

struct metronome {
    int64_t interval_ns; /* 0 while stopped */
    int64_t deadline_ns;
};

static void draw_without_room(struct ui *ui) {
    struct area window = ui->layout.window;
    char notice[NOTICE_BYTES];
    snprintf(notice, sizeof notice,
             _("The window is %dx%d; the game needs %dx%d, and is paused until there is room."),
             window.columns, window.rows, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS);
    canvas_wrapped(&ui->canvas, window, STYLE_WARNING, notice);
}

static void draw(struct ui *ui) {
    bool has_room = layout_has_room(&ui->layout);
    ui->canvas.stale |= !ui_screen(ui)->overdraws || !has_room;
    if (ui->canvas.stale)
        canvas_clear(&ui->canvas);
    if (has_room) {
        panes_draw(ui);
        ui_screen(ui)->draw(ui);
        unsaved_draw_warning(ui);
    } else {
        draw_without_room(ui);
    }
    canvas_show(&ui->canvas);
    ui->canvas.stale = false;
}

static void set_tempo(struct metronome *metronome, const struct ui *ui) {
    int64_t interval = layout_has_room(&ui->layout) ? controls_interval_ns(ui) : 0;
    if (interval != metronome->interval_ns)
        *metronome = (struct metronome){interval, clock_now_ns() + interval};
}

static void tick_if_due(struct metronome *metronome, struct ui *ui) {
    set_tempo(metronome, ui);
    if (!metronome->interval_ns)
        return;
    int64_t now = clock_now_ns();
    if (now < metronome->deadline_ns)
        return;
    /* Deadlines follow each other, so lateness does not add up; a stall is not made up for. */
    metronome->deadline_ns += metronome->interval_ns;
    if (metronome->deadline_ns <= now)
        metronome->deadline_ns = now + metronome->interval_ns;
    controls_tick(ui);
}

static void press_without_room(struct ui *ui, int32_t key) {
    enum action action = keymap_action(&ui->settings->keymap, CONTEXT_MAP, key);
    ui->done |= action == ACTION_QUIT;
    ui->canvas.disturbed |= action == ACTION_REDRAW;
}

static void press(struct ui *ui, int32_t key) {
    if (layout_has_room(&ui->layout))
        controls_press(ui, key);
    else
        press_without_room(ui, key);
}

/* Alt and a letter come as the same bytes as Escape and then the letter, which is what they are
 * unless they are bound. Any other unbound combination is no key at all. */
static void press_combination(struct ui *ui, int32_t key) {
    if (!(key & WITH_ANY) || controls_want(ui, key)) {
        press(ui, key);
    } else if ((key & WITH_ANY) == WITH_ALT && (key & ~WITH_ANY) < PRESS_UP) {
        press(ui, PRESS_ESCAPE);
        if (!ui->done)
            press(ui, key & ~WITH_ANY);
    }
}

static void handle(struct ui *ui, struct input input) {
    switch (input.kind) {
    case INPUT_KEY:
        press_combination(ui, input.key);
        break;
    case INPUT_MOUSE:
        if (layout_has_room(&ui->layout))
            clicks_handle(ui, input.mouse);
        break;
    case INPUT_PASTE:
        if (layout_has_room(&ui->layout))
            controls_paste(ui, input.key);
        break;
    case INPUT_REDRAW:
        ui_lay_out(ui, layout_terminal_window());
        ui->canvas.stale = true;
        break;
    case INPUT_END:
        ui->done = true;
        break;
    case INPUT_NONE:
        break;
    }
}

void loop_run(struct ui *ui, struct terminal *terminal) {
    struct metronome metronome = {0};
    ui_lay_out(ui, layout_terminal_window());
    router_follow(ui);
    while (!ui->done) {
        unsaved_watch(ui);
        terminal_use_mouse(terminal, ui->settings->mouse);
        if (ui->canvas.disturbed) {
            terminal_start_afresh(terminal);
            ui->canvas.disturbed = false;
            ui->canvas.stale = true;
        }
        if (!ui->canvas.holds || ui->canvas.stale)
            draw(ui);
        ui->canvas.holds = false;
        set_tempo(&metronome, ui);
        int64_t deadline = metronome.interval_ns ? metronome.deadline_ns : TERMINAL_FOREVER;
        int keys = 0;
        for (; keys < KEYS_PER_PICTURE && !ui->done; keys++) {
            struct input input = terminal_read(terminal, keys == 0 ? deadline : TERMINAL_NO_WAIT);
            if (input.kind == INPUT_NONE)
                break;
            if (keys == 0)
                ui->input.arrived_ns = clock_now_ns();
            /* What came just before a click may have changed what is under it. */
            if (input.kind == INPUT_MOUSE && input.mouse.button <= MOUSE_RIGHT && keys > 0)
                draw(ui);
            handle(ui, input);
            unsaved_watch(ui);
        }
        if (!ui->done)
            tick_if_due(&metronome, ui);
        ui->canvas.holds &= keys == 0;
    }
    practice_end(ui);
}

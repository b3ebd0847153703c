/* loop.c - the main loop: wait, apply every key that has come, draw once. */
#include "ui/loop.h"

#include "store/clock.h"
#include "text/translate.h"
#include "ui/auto_drive.h"
#include "ui/screens/screens.h"

#include <stdio.h>

/* So that an endless stream of keys cannot hold back the picture or the clock. */
enum { KEYS_PER_PICTURE = 1024, NOTICE_BYTES = 256 };

struct metronome {
    int64_t interval_ns; /* 0 while stopped */
    int64_t deadline_ns;
};

static bool has_room(void) { return COLS >= SCREEN_COLUMNS && LINES >= SCREEN_ROWS; }

static void draw(struct ui *ui) {
    ui->stale |= !ui_screen(ui)->overdraws || !has_room();
    if (ui->stale)
        canvas_clear(&ui->canvas);
    if (has_room()) {
        ui_screen(ui)->draw(ui);
        unsaved_draw_warning(ui);
    } else {
        char notice[NOTICE_BYTES];
        snprintf(notice, sizeof notice,
                 _("The window is %dx%d; the game needs %dx%d, and is paused until there is room."),
                 COLS, LINES, SCREEN_COLUMNS, SCREEN_ROWS);
        canvas_wrapped(&ui->canvas, (struct area){0, 0, COLS, LINES}, STYLE_WARNING, notice);
    }
    canvas_show(&ui->canvas);
    ui->stale = false;
}

static void set_tempo(struct metronome *metronome, const struct ui *ui) {
    const struct screen *screen = ui_screen(ui);
    int64_t interval = !has_room()           ? 0
                       : ui->driving         ? auto_drive_interval_ns(ui)
                       : screen->interval_ns ? screen->interval_ns(ui)
                                             : 0;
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
    if (ui->driving)
        auto_drive_tick(ui);
    else
        ui_screen(ui)->tick(ui);
}

static void handle(struct ui *ui, struct input input) {
    switch (input.kind) {
    case INPUT_KEY:
        if (has_room())
            ui_press(ui, input.key);
        else if (keymap_action(&ui->settings->keymap, CONTEXT_MAP, input.key) == ACTION_QUIT)
            ui->done = true;
        break;
    case INPUT_REDRAW:
        ui->stale = true;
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
    while (!ui->done) {
        unsaved_watch(ui);
        if (!ui->picture_holds || ui->stale)
            draw(ui);
        ui->picture_holds = false;
        set_tempo(&metronome, ui);
        int64_t deadline = metronome.interval_ns ? metronome.deadline_ns : TERMINAL_FOREVER;
        int keys = 0;
        for (; keys < KEYS_PER_PICTURE && !ui->done; keys++) {
            struct input input = terminal_read(terminal, keys == 0 ? deadline : TERMINAL_NO_WAIT);
            if (input.kind == INPUT_NONE)
                break;
            handle(ui, input);
            unsaved_watch(ui);
        }
        if (!ui->done)
            tick_if_due(&metronome, ui);
        ui->picture_holds &= keys == 0;
    }
}

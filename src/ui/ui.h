/* ui.h - what every screen is handed, and how one opens another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_UI_H
#define POKEROGUEC_UI_UI_H
#include "config/preferences.h"
#include "ui/input_source.h"
#include "ui/layout.h"
#include "ui/message_line.h"
#include "ui/screen_stack.h"
#include "ui/session.h"

struct ui {
    const struct settings *settings; /* those in effect */
    struct preferences *preferences; /* for the Settings screen */
    struct canvas canvas;
    struct layout layout;
    struct screen_stack stack;
    struct session session;
    struct message_line message;
    struct input_source input;
    struct put_aside *put_aside; /* what was on show before practice began; else NULL */

    struct launch_plan launch; /* of the next game that a menu starts */
    bool recalls_difficulty;   /* none was asked for, so the title takes the last one chosen */
    bool from_title;           /* leaving a game leads back there, not to the shell */
    bool done;
};

static inline const struct game *ui_game(const struct ui *ui) { return ui->session.game; }
static inline bool ui_is_practising(const struct ui *ui) { return ui->put_aside; }
/* Nobody is choosing while the bot plays or a replay runs. */
static inline bool ui_player_drives(const struct ui *ui) {
    return ui->input.driver == DRIVER_PLAYER;
}

/* Of the screen that is drawing or acting: */
static inline const struct screen *ui_screen(const struct ui *ui) {
    return ui->stack.layers[ui->stack.count - 1].screen;
}
static inline void *ui_state(const struct ui *ui) {
    return ui->stack.layers[ui->stack.count - 1].state;
}
static inline struct scroll *ui_scroll(struct ui *ui) {
    return &ui->stack.layers[ui->stack.count - 1].scroll;
}

/* Chooses the layout for that window, and for what is on show. */
void ui_lay_out(struct ui *ui, struct area window);

/* Returns the screen's state, for the caller to fill in. */
void *ui_open(struct ui *ui, const struct screen *screen);
void ui_close(struct ui *ui);
/* Leaves the lowest `count` open. */
void ui_close_down_to(struct ui *ui, int count);
/* Puts another screen under those that are open over the first. */
void ui_replace_first(struct ui *ui, const struct screen *screen);
/* For a screen that covers only part of the one below, which then takes no clicks. */
void ui_draw_below(struct ui *ui);

/* Replaces the message line. */
void ui_say(struct ui *ui, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Clears a message that was to last for one key. */
void ui_take_back_question(struct ui *ui);

#endif

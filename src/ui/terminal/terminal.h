/* terminal.h - the user's terminal, from taking it over to giving it back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_TERMINAL_H
#define POKEROGUEC_UI_TERMINAL_TERMINAL_H
#include "base/diag.h"
#include "config/key.h"
#include "ui/terminal/mouse.h"

/* Deadlines, beside the times of store/clock.h. */
#define TERMINAL_NO_WAIT INT64_C(0)
#define TERMINAL_FOREVER INT64_MAX

enum input_kind {
    INPUT_NONE, /* the deadline came */
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_PASTE,  /* one character, never a control character */
    INPUT_REDRAW, /* resized or resumed: LINES and COLS are up to date, and all must be drawn */
    INPUT_END,    /* the terminal is gone, or a signal ends the program; every later read agrees */
};

struct input {
    enum input_kind kind;
    int32_t key; /* of an INPUT_KEY or INPUT_PASTE */
    struct mouse mouse;
};

/* Starts curses on standard input and output, with the cursor hidden; one at a time. On failure,
 * NULL with the cause in `diag`. Nothing else here refreshes the screen; never use getch. */
struct terminal *terminal_open(struct diag *diag);
void terminal_close(struct terminal *terminal);

/* Has the terminal report the mouse, if it can, or keep it for selecting text, as at first. */
void terminal_use_mouse(struct terminal *terminal, bool wanted);

/* Sleeps until something happens. Keys that are already waiting come before a past deadline. */
struct input terminal_read(struct terminal *terminal, int64_t deadline_ns);
/* After another program has written to it: the next picture is sent whole. */
void terminal_start_afresh(const struct terminal *terminal);
/* The signal behind INPUT_END, or 0. After terminal_close, raising it ends the program. */
int terminal_end_signal(void);

#endif

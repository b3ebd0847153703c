/* keyboard.h - standard input as a queue of keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_KEYBOARD_H
#define POKEROGUEC_UI_TERMINAL_KEYBOARD_H
#include "ui/terminal/decoder.h"
#include "ui/terminal/terminfo.h"

struct keyboard {
    struct decoder decoder;
    struct key_sequence described[TERMINFO_KEYS_MAX];
    int escape_delay_ms;
    int64_t give_up_ns; /* when an unfinished sequence is settled; INT64_MAX without one */
    struct decoded queue;
    int next;
    bool drained; /* the last read took all that was waiting */
};

/* After curses has started. The keyboard must not be moved afterwards. */
void keyboard_init(struct keyboard *keyboard);
/* PRESS_NONE when the queue is empty. */
int32_t keyboard_next(struct keyboard *keyboard);
/* These two refill an empty queue: when there is input to read (false at its end), and when
 * `give_up_ns` has come without any. */
bool keyboard_read(struct keyboard *keyboard);
void keyboard_give_up(struct keyboard *keyboard);

#endif

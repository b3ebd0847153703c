/* key.h - a key press, whatever the terminal sent for it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_KEY_H
#define POKEROGUEC_CONFIG_KEY_H
#include <stdbool.h>
#include <stdint.h>

/* A key is an int32_t: a Unicode character, a control code (Ctrl-A is 1), or one of these.
 * Curses owns the prefix KEY_. */
enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_CTRL_L = '\f',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,

    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_INSERT,
    PRESS_DELETE,
    PRESS_CENTER,
    PRESS_F1,
    PRESS_F12 = PRESS_F1 + 11,
    PRESS_MOUSE, /* a click, to a screen that answers any key; it cannot be bound */
    PRESS_PASTE, /* a paste begins; nor can this */
};

/* Bits that are added to a key. A character takes only Alt: Shift and Ctrl make it another. */
enum {
    WITH_SHIFT = 1 << 21,
    WITH_ALT = 1 << 22,
    WITH_CTRL = 1 << 23,
    WITH_ANY = WITH_SHIFT | WITH_ALT | WITH_CTRL,

    PRESS_SHIFT_UP = WITH_SHIFT | PRESS_UP,
    PRESS_SHIFT_DOWN = WITH_SHIFT | PRESS_DOWN,
    PRESS_SHIFT_LEFT = WITH_SHIFT | PRESS_LEFT,
    PRESS_SHIFT_RIGHT = WITH_SHIFT | PRESS_RIGHT,
    PRESS_SHIFT_TAB = WITH_SHIFT | PRESS_TAB,
};

static inline bool key_is_arrow(int32_t key) { return key >= PRESS_UP && key <= PRESS_RIGHT; }

#endif

/* mouse.h - what the mouse did, from a terminal's report of it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_MOUSE_H
#define POKEROGUEC_UI_TERMINAL_MOUSE_H
#include "base/grid.h"

#include <stdbool.h>
#include <stdint.h>

enum mouse_button { MOUSE_LEFT, MOUSE_RIGHT, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

struct mouse {
    enum mouse_button button;
    struct point at; /* on the screen, from (0,0) */
};

/* `report` is a whole sequence: SGR's ESC [ < ... M, or X10's ESC [ M and three bytes. False for
 * anything but a press of these buttons. */
bool mouse_parse(const char *report, struct mouse *out);

/* As a number below 1 << MOUSE_BITS, to wait in a queue among keys. */
enum { MOUSE_BITS = 22 };
int32_t mouse_pack(struct mouse mouse);
struct mouse mouse_unpack(int32_t packed);

#endif

/* mouse.c - what the mouse did, from a terminal's report of it. Curses decodes these only inside
 * getch, and beyond column 223 only if the description says how, which tmux's does not. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/mouse.h"

#include "base/arith.h"

#include <string.h>

enum { CODE, COLUMN, ROW, FIELD_COUNT };
enum { SHIFT_ALT_CTRL = 4 | 8 | 16, X10_OFFSET = ' ', MOST_DIGITS = 5 };
enum { COLUMNS = 1 << 11, ROWS = 1 << 9 };
_Static_assert((MOUSE_WHEEL_DOWN + 1) * COLUMNS * ROWS == 1 << MOUSE_BITS, "all fits the bits");

static const char sgr_start[] = "\033[<", x10_start[] = "\033[M";
static const int button_codes[] = {
    [MOUSE_LEFT] = 0, [MOUSE_RIGHT] = 2, [MOUSE_WHEEL_UP] = 64, [MOUSE_WHEEL_DOWN] = 65};

/* A release ends with a small m. */
static bool read_sgr(const char *text, int fields[FIELD_COUNT]) {
    for (int i = 0; i < FIELD_COUNT; i++) {
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > MOST_DIGITS || text[digits] != ";;M"[i])
            return false;
        for (; digits > 0; digits--)
            fields[i] = fields[i] * 10 + (*text++ - '0');
        text++;
    }
    return true;
}

/* A place that does not fit a byte is sent as a NUL. */
static bool read_x10(const char *text, int fields[FIELD_COUNT]) {
    if (strlen(text) != FIELD_COUNT)
        return false;
    for (int i = 0; i < FIELD_COUNT; i++)
        fields[i] = (uint8_t)text[i] - X10_OFFSET;
    return true;
}

static bool read_fields(const char *report, int fields[FIELD_COUNT]) {
    if (strncmp(report, sgr_start, strlen(sgr_start)) == 0)
        return read_sgr(report + strlen(sgr_start), fields);
    return strncmp(report, x10_start, strlen(x10_start)) == 0 &&
           read_x10(report + strlen(x10_start), fields);
}

bool mouse_parse(const char *report, struct mouse *out) {
    int fields[FIELD_COUNT] = {0};
    if (!read_fields(report, fields))
        return false;
    struct point at = {fields[COLUMN] - 1, fields[ROW] - 1};
    if (at.x < 0 || at.x >= COLUMNS || at.y < 0 || at.y >= ROWS)
        return false;
    for (int button = 0; button < COUNT_OF(button_codes); button++) {
        if (button_codes[button] == (fields[CODE] & ~SHIFT_ALT_CTRL)) {
            *out = (struct mouse){(enum mouse_button)button, at};
            return true;
        }
    }
    return false;
}

int32_t mouse_pack(struct mouse mouse) {
    return ((int)mouse.button * ROWS + mouse.at.y) * COLUMNS + mouse.at.x;
}

struct mouse mouse_unpack(int32_t packed) {
    return (struct mouse){(enum mouse_button)(packed / COLUMNS / ROWS),
                          {packed % COLUMNS, packed / COLUMNS % ROWS}};
}

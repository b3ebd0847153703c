/* emulator.h - what a terminal would show, by way of libvterm. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_EMULATOR_H
#define POKEROGUEC_TESTS_SUPPORT_EMULATOR_H
#include "base/grid.h"

#include <stddef.h>
#include <stdint.h>

enum { SCREEN_COLUMNS_MAX = 440, SCREEN_ROWS_MAX = 60, CELL_DEFAULT_COLOR = -1 };

struct screen_cell {
    int32_t character; /* a space if blank; 0 for the second half of a wide one */
    int32_t fg, bg;    /* CELL_DEFAULT_COLOR, 0 to 255, or (1 << 24) | 0xrrggbb */
    bool bold, dim, reverse, underline;
};

struct screen_image {
    int columns, rows;
    struct screen_cell cells[SCREEN_ROWS_MAX][SCREEN_COLUMNS_MAX];
    /* In UTF-8 without trailing blanks: each row, and all of them with a newline after each. */
    char lines[SCREEN_ROWS_MAX][SCREEN_COLUMNS_MAX * 4 + 1];
    char text[SCREEN_ROWS_MAX * (SCREEN_COLUMNS_MAX * 4 + 1) + 1];
    struct point cursor;
    bool cursor_visible, alternate_screen, bracketed_paste, application_keypad;
    bool reports_mouse, wide_mouse; /* modes 1000 and 1006 */
};

/* For test_suite: skips the test program if it was built without libvterm. */
void emulator_require(void);
struct emulator *emulator_new(int columns, int rows, bool utf8);
void emulator_free(struct emulator *emulator);
void emulator_feed(struct emulator *emulator, const char *bytes, size_t length);
void emulator_resize(struct emulator *emulator, int columns, int rows);
/* The same image each time, brought up to date. */
const struct screen_image *emulator_image(struct emulator *emulator);

#endif

/* sequences.c - which key a control code or an escape sequence stands for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/sequences.h"

#include <stdio.h>
#include <string.h>

#define CSI "\033["
#define SS3 "\033O"

/* clang-format off */
/* In application mode. Descriptions misname these: the VT100's calls 2 the centre, and 4 F5. */
static const struct key_sequence keypad[] = {
    {SS3 "p", '0'}, {SS3 "q", '1'}, {SS3 "r", '2'}, {SS3 "s", '3'}, {SS3 "t", '4'},
    {SS3 "u", '5'}, {SS3 "v", '6'}, {SS3 "w", '7'}, {SS3 "x", '8'}, {SS3 "y", '9'},
    {SS3 "j", '*'}, {SS3 "k", '+'}, {SS3 "l", ','}, {SS3 "m", '-'}, {SS3 "n", '.'},
    {SS3 "o", '/'}, {SS3 "X", '='}, {SS3 "M", PRESS_ENTER},
    {NULL, PRESS_NONE},
};

static const struct key_sequence common[] = {
    /* Ctrl-H, and Ctrl-J, which is also what an Enter typed ahead of the program has become. */
    {"\b", PRESS_BACKSPACE}, {"\n", PRESS_ENTER},

    {SS3 "A", PRESS_UP}, {SS3 "B", PRESS_DOWN}, {SS3 "C", PRESS_RIGHT}, {SS3 "D", PRESS_LEFT},
    {CSI "A", PRESS_UP}, {CSI "B", PRESS_DOWN}, {CSI "C", PRESS_RIGHT}, {CSI "D", PRESS_LEFT},

    /* rxvt's own way with Shift and Ctrl. */
    {CSI "a", PRESS_SHIFT_UP}, {CSI "b", PRESS_SHIFT_DOWN},
    {CSI "c", PRESS_SHIFT_RIGHT}, {CSI "d", PRESS_SHIFT_LEFT},
    {SS3 "a", WITH_CTRL | PRESS_UP}, {SS3 "b", WITH_CTRL | PRESS_DOWN},
    {SS3 "c", WITH_CTRL | PRESS_RIGHT}, {SS3 "d", WITH_CTRL | PRESS_LEFT},

    {CSI "Z", PRESS_SHIFT_TAB},

    /* The editing keys, which the keypad also sends with NumLock off. */
    {SS3 "H", PRESS_HOME}, {CSI "H", PRESS_HOME}, {CSI "1~", PRESS_HOME}, {CSI "7~", PRESS_HOME},
    {SS3 "F", PRESS_END}, {CSI "F", PRESS_END}, {CSI "4~", PRESS_END}, {CSI "8~", PRESS_END},
    {CSI "5~", PRESS_PAGE_UP}, {CSI "6~", PRESS_PAGE_DOWN},
    {CSI "2~", PRESS_INSERT}, {CSI "3~", PRESS_DELETE},
    {SS3 "E", PRESS_CENTER}, {CSI "E", PRESS_CENTER},
    {SS3 "G", PRESS_CENTER}, {CSI "G", PRESS_CENTER},

    /* Function keys: xterm, the Linux console, then the VT220's numbers. */
    {SS3 "P", PRESS_F1}, {SS3 "Q", PRESS_F1 + 1}, {SS3 "R", PRESS_F1 + 2}, {SS3 "S", PRESS_F1 + 3},
    {CSI "[A", PRESS_F1}, {CSI "[B", PRESS_F1 + 1}, {CSI "[C", PRESS_F1 + 2},
    {CSI "[D", PRESS_F1 + 3}, {CSI "[E", PRESS_F1 + 4},
    {CSI "11~", PRESS_F1}, {CSI "12~", PRESS_F1 + 1}, {CSI "13~", PRESS_F1 + 2},
    {CSI "14~", PRESS_F1 + 3}, {CSI "15~", PRESS_F1 + 4}, {CSI "17~", PRESS_F1 + 5},
    {CSI "18~", PRESS_F1 + 6}, {CSI "19~", PRESS_F1 + 7}, {CSI "20~", PRESS_F1 + 8},
    {CSI "21~", PRESS_F1 + 9}, {CSI "23~", PRESS_F1 + 10}, {CSI "24~", PRESS_F12},
    {NULL, PRESS_NONE},
};
/* clang-format on */

static int32_t find_in(const struct key_sequence *table, const char *text) {
    for (; table && table->text; table++)
        if (strcmp(table->text, text) == 0)
            return table->key;
    return PRESS_NONE;
}

/* xterm's form: CSI 1;5A is SS3 A with Ctrl, and CSI 3;5~ is CSI 3~ with it. The last digit is one
 * more than the bits for Shift, Alt and Ctrl, which are in the order of ours. */
static int32_t find_modified(const char *text) {
    const char *tail = strchr(text, ';');
    if (strncmp(text, CSI, strlen(CSI)) != 0 || !tail || strlen(tail) != strlen(";5A") ||
        tail[1] < '2' || tail[1] > '8')
        return PRESS_NONE;
    char plain[sizeof CSI "999~"] = "";
    if (tail[2] == '~')
        snprintf(plain, sizeof plain, "%.*s~", (int)(tail - text), text);
    else if (strncmp(text, CSI "1;", strlen(CSI "1;")) == 0)
        snprintf(plain, sizeof plain, SS3 "%c", tail[2]);
    int32_t key = find_in(common, plain);
    return key == PRESS_NONE ? key : key | (tail[1] - '1') * WITH_SHIFT;
}

int32_t sequences_find(const char *text, const struct key_sequence *described) {
    int32_t key = find_in(keypad, text);
    if (key == PRESS_NONE)
        key = find_in(described, text);
    if (key == PRESS_NONE)
        key = find_in(common, text);
    return key != PRESS_NONE ? key : find_modified(text);
}

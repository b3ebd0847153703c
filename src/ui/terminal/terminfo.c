/* terminfo.c - what the terminal's description says. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/terminfo.h"

#include "base/arith.h"
#include "ui/terminal/curses.h"

#include <string.h>

/* clang-format off */
static const struct {
    const char *name;
    int32_t key;
} key_names[] = {
    {"kcuu1", PRESS_UP}, {"kcud1", PRESS_DOWN}, {"kcub1", PRESS_LEFT}, {"kcuf1", PRESS_RIGHT},
    {"kri", PRESS_SHIFT_UP}, {"kind", PRESS_SHIFT_DOWN},
    {"kLFT", PRESS_SHIFT_LEFT}, {"kRIT", PRESS_SHIFT_RIGHT},
    {"khome", PRESS_HOME}, {"kend", PRESS_END}, {"kpp", PRESS_PAGE_UP}, {"knp", PRESS_PAGE_DOWN},
    {"kich1", PRESS_INSERT}, {"kdch1", PRESS_DELETE}, {"kb2", PRESS_CENTER}, {"kent", PRESS_ENTER},
    {"kbs", PRESS_BACKSPACE}, {"kcbt", PRESS_SHIFT_TAB},
    {"kf1", PRESS_F1}, {"kf2", PRESS_F1 + 1}, {"kf3", PRESS_F1 + 2}, {"kf4", PRESS_F1 + 3},
    {"kf5", PRESS_F1 + 4}, {"kf6", PRESS_F1 + 5}, {"kf7", PRESS_F1 + 6}, {"kf8", PRESS_F1 + 7},
    {"kf9", PRESS_F1 + 8}, {"kf10", PRESS_F1 + 9}, {"kf11", PRESS_F1 + 10}, {"kf12", PRESS_F12},
};
/* clang-format on */
_Static_assert(COUNT_OF(key_names) < TERMINFO_KEYS_MAX, "the table needs room for its end");

const char *terminfo_string(const char *name) {
    const char *text = tigetstr(name);
    /* Curses answers -1 for a name that is no string capability. */
    return (intptr_t)text == -1 ? NULL : text;
}

void terminfo_append(struct bytes *bytes, const char *name) {
    for (const char *text = terminfo_string(name); text && *text; text++) {
        /* $<5> asks for a pause, and is not to be sent. */
        const char *pause_end = strncmp(text, "$<", 2) == 0 ? strchr(text, '>') : NULL;
        if (pause_end)
            text = pause_end;
        else
            bytes_append(bytes, text, 1);
    }
}

void terminfo_silence(const char *name) {
    if (terminfo_string(name))
        *tigetstr(name) = '\0';
}

void terminfo_keys(struct key_sequence out[TERMINFO_KEYS_MAX]) {
    for (int i = 0; i < COUNT_OF(key_names); i++) {
        const char *text = terminfo_string(key_names[i].name);
        if (text)
            *out++ = (struct key_sequence){text, key_names[i].key};
    }
    *out = (struct key_sequence){NULL, PRESS_NONE};
}

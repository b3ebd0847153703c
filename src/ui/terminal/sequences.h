/* sequences.h - which key a control code or an escape sequence stands for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_SEQUENCES_H
#define POKEROGUEC_UI_TERMINAL_SEQUENCES_H
#include "config/key.h"

/* A table of these ends with a NULL text. */
struct key_sequence {
    const char *text;
    int32_t key;
};

/* PRESS_NONE if `text` is no key. `described`, which may be NULL, has the last word but for the
 * keypad. The sequences of the common terminals fill its gaps, as TERM is often not quite right. */
int32_t sequences_find(const char *text, const struct key_sequence *described);

#endif
